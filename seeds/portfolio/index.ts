import { getTableColumns, sql } from 'drizzle-orm'
import type { SQLiteInsertValue, SQLiteTable } from 'drizzle-orm/sqlite-core'
import { foldText } from '../../client/shared/text'
import type { Db } from '../../db/database'
import { insertAll } from '../../db/queries'
import { accounts } from '../../db/schema/people'
import { exchangeRates, instruments, ledgerEntries, ledgerMonths, ledgers } from '../../db/schema/portfolio'
import type { SeedContext } from '../context'
import { Books } from './books'
import { at, type MarketMonth, simulateEconomy } from './economy'
import { runMandate } from './history'
import { mandateFor } from './mandates'
import { agreeCollateral, commitToFunds, projectLiabilities } from './obligations'
import { priceSecurities, type Security } from './securities'

/** One compiled statement for thousands of rows: building SQL for them would take longer than simulating them. */
function rowWriter<Table extends SQLiteTable>(db: Db, table: Table): (row: Table['$inferSelect']) => void {
  const placeholders = Object.keys(getTableColumns(table)).map((name) => [name, sql`${sql.placeholder(name)}`])
  const statement = db
    .insert(table)
    .values(Object.fromEntries(placeholders) as SQLiteInsertValue<Table>)
    .prepare()
  return (row) => void statement.run(row)
}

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

export function seedPortfolios({ db, faker, today }: SeedContext): void {
  const economy = simulateEconomy(faker, today)
  const securities = priceSecurities(faker, economy)
  storeMarket(db, economy, securities)
  const writeEntry = rowWriter(db, ledgerEntries)
  const writeMonth = rowWriter(db, ledgerMonths)
  let lastEntryId = 100_000

  for (const account of db.select().from(accounts).orderBy(accounts.id).all()) {
    const mandate = mandateFor(faker, account, securities)
    if (!mandate) continue
    const accountId = account.id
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
    months.forEach((month, index) =>
      writeMonth({ accountId, liabilities: projection?.liabilities[index] ?? null, ...month }),
    )
    const inDateOrder = desk.books.entries.toSorted(
      (a, b) => Number(a.tradeDate > b.tradeDate) - Number(a.tradeDate < b.tradeDate),
    )
    for (const entry of inDateOrder) writeEntry({ id: ++lastEntryId, accountId, ...entry })
  }
}
