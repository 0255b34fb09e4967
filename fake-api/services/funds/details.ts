import { eq } from 'drizzle-orm'
import {
  type fundsApi,
  type lookthrough,
  type performance as performanceSchema,
  type Period,
  PERIOD_MONTHS,
  PERIODS,
} from '~contract/funds'
import type { Full } from '~contract/read'
import { annualised, calendarYears, cumulative, type MonthlyReturns, statisticsOf } from '~shared/statistics'
import type { Db } from '~db/database'
import { addMonths } from '~db/domain/dates'
import { benchmarks, type Exposures, shareClassReturns } from '~db/schema/funds'
import type { Handler } from '~fake/world/context'
import { found } from '~fake/world/errors'
import { findShareClass } from './rows'

const BASIS_POINTS = 10_000

function seriesOf(db: Db, isin: string, benchmarkName: string): MonthlyReturns[] {
  const { returns } = found(
    db.select().from(shareClassReturns).where(eq(shareClassReturns.isin, isin)).get(),
    'Returns',
  )
  const benchmark = found(db.select().from(benchmarks).where(eq(benchmarks.name, benchmarkName)).get(), 'Benchmark')
  return returns.map((fund, index) => {
    const fromEnd = index - returns.length
    return {
      month: addMonths(benchmark.lastMonth, fromEnd + 1),
      fund,
      benchmark: benchmark.returns.at(fromEnd) as number,
      riskFree: benchmark.riskFree.at(fromEnd) as number,
    }
  })
}

function byPeriod<Figures>(
  series: MonthlyReturns[],
  measure: (months: MonthlyReturns[]) => Figures,
): Record<Period, Figures | null> {
  const entries = PERIODS.map((period) => {
    const length = PERIOD_MONTHS[period]
    return [period, series.length < length ? null : measure(series.slice(-length))]
  })
  return Object.fromEntries(entries) as Record<Period, Figures | null>
}

function performanceOf(series: MonthlyReturns[]): Full<typeof performanceSchema> {
  return {
    series,
    periods: byPeriod(series, statisticsOf),
    benchmarkPeriods: byPeriod(series, (months) => {
      const returns = months.map(({ benchmark }) => benchmark)
      return { cumulative: cumulative(returns), annualised: annualised(returns) }
    }),
    calendarYears: calendarYears(series),
  }
}

function toLookthrough(exposures: Exposures): Full<typeof lookthrough>[] {
  return Object.entries(exposures).map(([type, weights]) => ({
    type,
    items: Object.entries(weights).map(([name, points]) => ({ name, weight: points / BASIS_POINTS })),
  }))
}

export const getFundDetails: Handler<typeof fundsApi.getFundDetails> = ({ db }, { params }) => {
  const fund = findShareClass(db, params.id)
  return {
    ...fund,
    ...fund.review,
    shareClassBenchmark: `${fund.benchmark} (${fund.currency}${fund.isHedged ? ' hedged' : ''})`,
    performance: performanceOf(seriesOf(db, fund.isin, fund.benchmark)),
    lookthroughTypes: toLookthrough(fund.exposures),
  }
}
