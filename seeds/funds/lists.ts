import { insertAll } from '~db/queries'
import { fundFavourites, myFunds } from '~db/schema/funds'
import { accounts, memberships } from '~db/schema/people'
import type { SeedContext } from '../context'
import { ACCOUNT_IDS } from '../personas'
import { type FundPlan, isinOf, YOUNG_FUND } from './range'

// The pension account's lists are fixed, so that tests and scenarios can name what is in them.
const PENSION_FUNDS = [0, 1, 3, 4, 5, 6, 16, 17].map((index) => isinOf(index))
const PENSION_WATCHLIST = [8, 13, YOUNG_FUND].map((index) => isinOf(index))

export function seedLists({ db, faker }: SeedContext, plans: FundPlan[]): void {
  const institutional = plans.map(({ index }) => isinOf(index))
  const pick = (accountId: string, fixed: string[], count: { min: number; max: number }): string[] => {
    if (accountId === ACCOUNT_IDS.insurer) return []
    return accountId === ACCOUNT_IDS.pension ? fixed : faker.helpers.arrayElements(institutional, count)
  }
  const allAccounts = db.select({ accountId: accounts.id }).from(accounts).orderBy(accounts.id).all()
  const members = db.select().from(memberships).orderBy(memberships.userId, memberships.accountId).all()
  insertAll(
    db,
    myFunds,
    allAccounts.flatMap(({ accountId }) =>
      pick(accountId, PENSION_FUNDS, { min: 4, max: 9 }).map((isin) => ({ accountId, isin })),
    ),
  )
  insertAll(
    db,
    fundFavourites,
    members.flatMap(({ userId, accountId }) =>
      pick(accountId, PENSION_WATCHLIST, { min: 1, max: 4 }).map((isin) => ({ userId, accountId, isin })),
    ),
  )
}
