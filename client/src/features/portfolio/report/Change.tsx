import type { ReactNode } from 'react'
import { formatMonth } from '~portal/lib/format'
import { Figure } from '~portal/ui/Figure'

interface ChangeProps {
  /** An amount, or the difference of two ratios. */
  by: number | null
  /** Without one, the change is in percentage points. */
  currency?: string
  /** The month in which it came about. */
  month: string | null | undefined
}

/** The note under a headline figure. */
export function Change({ by, currency, month }: ChangeProps): ReactNode {
  if (by === null || !month) return 'At the month-end'
  return currency ? (
    <>
      <Figure value={by} unit={currency} compact signed /> in {formatMonth(month)}
    </>
  ) : (
    <>
      <Figure value={by * 100} decimals={1} signed /> points in {formatMonth(month)}
    </>
  )
}
