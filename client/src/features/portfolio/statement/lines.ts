import type { Changes } from '~contract/portfolio/statement'
import { added, difference, negated } from '~portal/lib/arithmetic'

export interface Line {
  label: string
  /** With the sign that it has in the sum. */
  read: (changes: Changes) => number | null
  meaning: string
  isTotal?: boolean
}

export const LINES: Line[] = [
  {
    label: 'Opening value',
    read: (row) => row.opening,
    meaning: 'The closing value of the month before',
    isTotal: true,
  },
  { label: 'Inflows', read: (row) => row.inflows, meaning: 'Contributions' },
  { label: 'Outflows', read: (row) => negated(row.outflows), meaning: 'Withdrawals' },
  { label: 'Income', read: (row) => row.income, meaning: 'Dividends, interest and distributions' },
  { label: 'Realised', read: (row) => row.realised, meaning: 'Gains and losses on sales, against average cost' },
  { label: 'Unrealised', read: (row) => row.unrealised, meaning: 'The change in gains and losses on what is held' },
  { label: 'Currency', read: (row) => row.currencyResult, meaning: 'The effect of exchange rates on cost' },
  { label: 'Fees', read: (row) => negated(row.fees), meaning: 'The management fee and the costs of trading' },
  { label: 'Closing value', read: (row) => row.closing, meaning: 'The total of the investment book', isTotal: true },
]

export const netFlowOf = ({ inflows, outflows }: Changes): number | null => difference(inflows, outflows)

export function resultOf({ income, realised, unrealised, currencyResult, fees }: Changes): number | null {
  return added(income, realised, unrealised, currencyResult, negated(fees))
}
