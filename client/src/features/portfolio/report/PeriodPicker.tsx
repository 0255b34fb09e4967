import type { ReactNode } from 'react'
import * as z from 'zod'
import { month, type MonthRange, period, PERIODS } from '~contract/portfolio/common'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import type { Months } from '../wording'
import { MonthSelect } from './MonthSelect'

export const periodView = z.object({
  period: period.catch('YTD'),
  from: month.optional().catch(undefined),
  to: month.optional().catch(undefined),
})
type PeriodView = z.output<typeof periodView>

const OPTIONS = [
  ...PERIODS.map((value) => ({ value, label: value === 'ALL' ? 'All' : value })),
  { value: 'custom' as const, label: 'Custom' },
]

interface PeriodPickerProps {
  view: PeriodView
  history: MonthRange | null | undefined
  /** The months that the report on screen covers. */
  shown: Months | undefined
  onChange: (view: PeriodView) => void
}

export function PeriodPicker({ view, history, shown, onChange }: PeriodPickerProps): ReactNode {
  const from = view.from ?? shown?.from ?? undefined
  const to = view.to ?? shown?.to ?? undefined
  const customise = (from?: string, to?: string): void => onChange({ period: 'YTD', from, to })
  return (
    <>
      <RadioInput
        label="Period"
        segmented
        options={OPTIONS}
        value={view.from || view.to ? 'custom' : view.period}
        onChange={(period) =>
          period === 'custom' ? customise(from, to) : onChange({ period, from: undefined, to: undefined })
        }
      />
      {/* Moving one end past the other takes that one along. */}
      <MonthSelect
        label="First month"
        history={history}
        value={from}
        onChange={(first) => customise(first, to && to < first ? first : to)}
      />
      <MonthSelect
        label="Last month"
        history={history}
        value={to}
        onChange={(last) => customise(from && from > last ? last : from, last)}
      />
    </>
  )
}
