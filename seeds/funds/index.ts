import { insertAll } from '~db/queries'
import { files } from '~db/schema/files'
import {
  type Benchmark,
  benchmarks,
  fundDocuments,
  type FundRecord,
  funds,
  shareClasses,
  shareClassReturns,
} from '~db/schema/funds'
import type { SeedContext } from '../context'
import { inventNames } from '../people-names'
import { inventDocuments } from './documents'
import { inventExposures } from './exposures'
import { seedLists } from './lists'
import { type Calendar, calendarOf, simulateMarkets } from './markets'
import { inventOpinion } from './opinions'
import { type FundPlan, planRange } from './range'
import { inventShareClasses } from './share-classes'
import { benchmarkName, STRATEGIES, type Strategy } from './strategies'

const BY_ARTICLE = {
  6: { aim: 'aims to beat its benchmark over five years', minimumSustainableInvestment: null },
  8: { aim: 'favours issuers with sound environmental and social practices', minimumSustainableInvestment: 0.3 },
  9: { aim: 'aims to finance the move to a low-carbon economy', minimumSustainableInvestment: 0.9 },
}

function inventFund({ faker, today }: SeedContext, plan: FundPlan, leadPortfolioManager: string): FundRecord {
  const { fundName, strategy, article } = plan
  const { aim, minimumSustainableInvestment } = BY_ARTICLE[article]
  return {
    subFundUPI: `UPI${700_001 + plan.index}`,
    fundName,
    assetClass: strategy.assetClass,
    category: strategy.category,
    subCategory: strategy.subCategory,
    leadPortfolioManager,
    benchmark: benchmarkName(strategy),
    objective: `The fund invests in ${strategy.invests}. It is actively managed and ${aim}.`,
    sfdrInfo: { article, minimumSustainableInvestment, considersAdverseImpacts: article !== 6 },
    exposures: inventExposures(faker, strategy),
    ...inventOpinion(faker, plan, today),
  }
}

export interface Team {
  benchmark: Benchmark
  manager: string
}

export function storeFunds(
  context: SeedContext,
  calendar: Calendar,
  plans: FundPlan[],
  teamOf: (strategy: Strategy) => Team,
): void {
  const { db, faker, today } = context
  const range = plans.map((plan) => {
    const { manager, benchmark } = teamOf(plan.strategy)
    const fund = inventFund(context, plan, manager)
    const classes = inventShareClasses(faker, calendar, plan, fund, benchmark)
    return { fund, classes, documents: inventDocuments(plan, fund, classes, today) }
  })
  const classes = range.flatMap((entry) => entry.classes)
  const documents = range.flatMap((entry) => entry.documents)

  insertAll(
    db,
    funds,
    range.map(({ fund }) => fund),
  )
  insertAll(db, shareClasses, classes)
  insertAll(db, shareClassReturns, classes)
  insertAll(
    db,
    files,
    documents.map(({ file }) => file),
  )
  insertAll(
    db,
    fundDocuments,
    documents.map(({ document }) => document),
  )
}

export function seedFunds(context: SeedContext): void {
  const { db, faker, sizes, today } = context
  const calendar = calendarOf(today)
  const indices = STRATEGIES.map(simulateMarkets(faker, calendar))
  insertAll(db, benchmarks, indices)
  const managers = inventNames(faker, STRATEGIES.length).map(
    ({ givenName, familyName }) => `${givenName} ${familyName}`,
  )
  const plans = planRange(faker, sizes.shareClasses)
  storeFunds(context, calendar, plans, (strategy) => {
    const team = STRATEGIES.indexOf(strategy)
    return { benchmark: indices[team] as Benchmark, manager: managers[team] as string }
  })
  seedLists(context, plans)
}
