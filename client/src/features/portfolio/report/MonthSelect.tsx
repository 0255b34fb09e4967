import type { ReactNode } from 'react'
import type { MonthRange } from '~contract/portfolio/common'
import { formatMonth } from '~portal/lib/format'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { monthsIn } from './months'
import styles from './Report.module.css'

interface MonthSelectProps {
  label: string
  /** Undefined until a report has said which months there are. */
  history: MonthRange | null | undefined
  value: string | undefined
  onChange: (month: string) => void
}

export function MonthSelect({ label, history, value = '', onChange }: MonthSelectProps): ReactNode {
  const options = (history ? monthsIn(history) : []).map((month) => ({ value: month, label: formatMonth(month) }))
  return (
    <div className={styles.month}>
      <SelectInput
        label={label}
        options={options}
        value={value}
        placeholder={value ? formatMonth(value) : undefined}
        onChange={onChange}
        isDisabled={!history}
      />
    </div>
  )
}
