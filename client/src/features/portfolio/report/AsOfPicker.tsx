import { type ReactNode, useState } from 'react'
import type { MonthRange } from '~contract/portfolio/common'
import { Alert } from '~portal/ui/Alert'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { useAsOf } from './as-of'
import { lastQuarterEnd } from './months'
import { MonthSelect } from './MonthSelect'
import styles from './Report.module.css'

const LATEST = 'latest'

/** `history` may go missing, as with a month in which nothing was held. The months that were known then stay on offer. */
export function AsOfPicker({ history: reported }: { history: MonthRange | null | undefined }): ReactNode {
  const { asOf, unreadable, setAsOf } = useAsOf()
  const [history, setHistory] = useState(reported)
  if (reported && (reported.from !== history?.from || reported.to !== history.to)) setHistory(reported)
  const quarterEnd = history && lastQuarterEnd(history)
  return (
    <>
      <div className={styles.asOf}>
        <MonthSelect label="As of" history={history} value={asOf ?? history?.to} onChange={setAsOf} />
        <RadioInput
          label="Month-end"
          hideLabel
          segmented
          options={[
            { value: LATEST, label: 'Latest' },
            ...(quarterEnd ? [{ value: quarterEnd, label: "Last quarter's end" }] : []),
          ]}
          value={asOf ?? LATEST}
          onChange={(choice) => setAsOf(choice === LATEST ? undefined : choice)}
        />
      </div>
      {unreadable && (
        <Alert tone="warning">The date in the address is not a month such as 2030-09, so this is the latest.</Alert>
      )}
    </>
  )
}
