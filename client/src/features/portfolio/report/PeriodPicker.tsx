import type { ReactNode } from 'react'
import * as z from 'zod'
import { month, type MonthRange, period, type PeriodQuery, PERIODS } from '~contract/portfolio/common'
import { useUrlState } from '~portal/lib/use-url-state'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import type { Months } from '../wording'
import { useAsOf } from './as-of'
import { MonthSelect } from './MonthSelect'

const view = z.object({ period: period.catch('YTD'), from: month.optional().catch(undefined) })

/** The period in the address. It ends at the as-of month, which takes the first month along if it moves past it. */
export function usePeriod(): Omit<PeriodQuery, 'clientId'> {
  const { asOf } = useAsOf()
  const [{ period, from }] = useUrlState(view)
  return { period, from: from && asOf && from > asOf ? asOf : from, to: asOf }
}

const OPTIONS = [
  ...PERIODS.map((value) => ({ value, label: value === 'ALL' ? 'All' : value })),
  { value: 'custom' as const, label: 'Custom' },
]

interface PeriodPickerProps {
  history: MonthRange | null | undefined
  /** The months that the report on screen covers. */
  shown: Months | undefined
}

export function PeriodPicker({ history, shown }: PeriodPickerProps): ReactNode {
  const [, update] = useUrlState(view)
  const { period, from, to } = usePeriod()
  const first = from ?? shown?.from ?? undefined
  const startAt = (from: string | undefined): void => update({ period: 'YTD', from })
  return (
    <>
      <RadioInput
        label="Period"
        segmented
        options={OPTIONS}
        value={from ? 'custom' : period}
        onChange={(period) => (period === 'custom' ? startAt(first) : update({ period, from: undefined }))}
      />
      <MonthSelect
        label="First month"
        history={history && { ...history, to: to && to < history.to ? to : history.to }}
        value={first}
        onChange={startAt}
      />
    </>
  )
}
