import { foldText } from '~shared/text'
import type { Db } from '~db/database'
import { insertAll } from '~db/queries'
import { accounts } from '~db/schema/people'
import { exchangeRates, instruments, ledgerMonths, ledgers } from '~db/schema/portfolio'
import type { SeedContext } from '../context'
import { Books } from './books'
import { at, type MarketMonth, simulateEconomy } from './economy'
import { runMandate } from './history'
import { type Mandate, mandateFor } from './mandates'
import { agreeCollateral, commitToFunds, projectLiabilities } from './obligations'
import { priceSecurities, type Security } from './securities'
import { storeEntries } from './store'

function storeMarket(db: Db, economy: MarketMonth[], securities: Security[]): void {
  insertAll(
    db,
    exchangeRates,
    Object.keys(at(economy, 0).fxRates).map((currency) => ({
      currency,
      rates: economy.flatMap(({ fxRates }) => fxRates[currency] ?? []).reverse(),
    })),
  )
  insertAll(
    db,
    instruments,
    securities.map(({ quotes, availableFrom, ...instrument }) => ({
      ...instrument,
      searchText: foldText(`${instrument.name} ${instrument.isin}`),
      prices: quotes.map(({ price }) => price).reverse(),
    })),
  )
}

export interface Market {
  economy: MarketMonth[]
  securities: Security[]
}

export function simulateMarket({ faker, today }: SeedContext): Market {
  const economy = simulateEconomy(faker, today)
  return { economy, securities: priceSecurities(faker, economy) }
}

/** Runs a mandate up to the last close, and stores its books. */
export function storePortfolio(
  { db, faker }: SeedContext,
  accountId: string,
  mandate: Mandate,
  economy: MarketMonth[],
): void {
  const desk = { faker, mandate, books: new Books() }
  const months = runMandate(desk, economy)
  const projection = mandate.hasLiabilities ? projectLiabilities(desk, economy, months) : undefined
  db.insert(ledgers)
    .values({
      accountId,
      currency: 'EUR',
      firstMonth: at(months, 0).month,
      lastMonth: at(months, -1).month,
      policy: mandate.policy,
      funding: projection?.funding,
      agreements: agreeCollateral(desk),
      commitments: commitToFunds(desk),
    })
    .run()
  insertAll(
    db,
    ledgerMonths,
    months.map((month, index) => ({ accountId, liabilities: projection?.liabilities[index] ?? null, ...month })),
  )
  storeEntries(db, accountId, desk.books.entries)
}

export function seedPortfolios(context: SeedContext): void {
  const { db, faker } = context
  const { economy, securities } = simulateMarket(context)
  storeMarket(db, economy, securities)
  for (const account of db.select().from(accounts).orderBy(accounts.id).all()) {
    const mandate = mandateFor(faker, account, securities)
    if (mandate) storePortfolio(context, account.id, mandate, economy)
  }
}
