import { type MonthRange, type PeriodQuery, PERIODS } from '~contract/portfolio/common'
import type { performance, periodReturns, returns } from '~contract/portfolio/performance'
import type { Full } from '~contract/read'
import { capitalAtWork } from '~db/domain/cash-flows'
import type { LedgerMonth } from '~db/schema/portfolio'
import { basisOf, closedMonths, type OpenLedger, selectedRange, startOfPeriod, within } from './ledger'

type MonthReturns = Full<typeof returns> & { month: string }

const NO_RETURN: Full<typeof returns> = { gross: 0, net: 0, benchmark: 0 }

const each = (figure: (kind: keyof Full<typeof returns>) => number): Full<typeof returns> => ({
  gross: figure('gross'),
  net: figure('net'),
  benchmark: figure('benchmark'),
})

const chain = (first: Full<typeof returns>, second: Full<typeof returns>): Full<typeof returns> =>
  each((kind) => (1 + first[kind]) * (1 + second[kind]) - 1)

function compound(months: Full<typeof returns>[]): Full<typeof returns> {
  return months.reduce(chain, NO_RETURN)
}

function annualise(months: Full<typeof returns>[]): Full<typeof returns> | null {
  if (months.length < 12) return null
  const cumulative = compound(months)
  return each((kind) => (1 + cumulative[kind]) ** (12 / months.length) - 1)
}

/** The fee is charged at a month's end. Gross is after the costs of trading. */
function returnsOf(close: LedgerMonth, capital: number): MonthReturns {
  const result = close.closing - close.opening - close.inflows + close.outflows
  return {
    month: close.month,
    gross: (capital + result + close.managementFee) / capital - 1,
    net: (capital + result) / capital - 1,
    benchmark: close.benchmarkReturn,
  }
}

function presetPeriods(ledger: OpenLedger, months: MonthReturns[], to: string): Full<typeof periodReturns>[] {
  return PERIODS.map((period) => {
    const range = { from: startOfPeriod(ledger, period, to), to }
    if (range.from < ledger.firstMonth) return { period, ...range, cumulative: null, annualised: null }
    return {
      period,
      ...range,
      cumulative: compound(within(months, range)),
      annualised: annualise(within(months, range)),
    }
  })
}

function calendarYears(months: MonthReturns[]): Full<typeof performance>['calendarYears'] {
  const years = new Map<string, MonthRange>()
  for (const { month } of months) {
    const year = month.slice(0, 4)
    years.set(year, { from: years.get(year)?.from ?? month, to: month })
  }
  return [...years].map(([year, range]) => ({
    year: Number(year),
    ...range,
    cumulative: compound(within(months, range)),
  }))
}

export function performanceOf(ledger: OpenLedger, query: PeriodQuery): Full<typeof performance> {
  const capitalOf = capitalAtWork(ledger.db, ledger.accountId)
  const range = selectedRange(ledger, query)
  const months = closedMonths(ledger, range.to).map((close) => returnsOf(close, capitalOf(close)))
  const selected = within(months, range)
  let cumulative = NO_RETURN
  const growth = selected.map((month) => ({ ...month, cumulative: (cumulative = chain(cumulative, month)) }))
  return {
    ...basisOf(ledger, range.to),
    selected: { ...range, cumulative, annualised: annualise(selected), months: growth },
    periods: presetPeriods(ledger, months, range.to),
    calendarYears: calendarYears(months),
  }
}
