import { and, count, eq, inArray, type SQL } from 'drizzle-orm'
import type { ManagedAccount, managedAccountsApi } from '../../../client/contract/managed-accounts'
import type { Db } from '../../../db/database'
import { containsWords, folded } from '../../../db/queries'
import { accounts, memberships, users } from '../../../db/schema/people'
import type { Handler } from '../../context'
import { fullName } from '../shared/names'
import { EVERY_ROW, ordered } from './paging'

type Listing = Parameters<Handler<typeof managedAccountsApi.listManagedAccounts>>[1]['body']

export function selectAccounts(
  db: Db,
  condition: SQL | undefined,
  { sortBy = 'name', sortType = 'asc', startFrom = 0, maxItems = EVERY_ROW }: Partial<Listing> = {},
): ManagedAccount[] {
  const userCount = db.$count(memberships, eq(memberships.accountId, accounts.id))
  return db
    .select({ account: accounts, manager: users, userCount })
    .from(accounts)
    .leftJoin(users, eq(users.id, accounts.relationshipManagerId))
    .where(condition)
    .orderBy(
      ...ordered(sortType, sortBy === 'userCount' ? userCount : folded(accounts[sortBy])),
      folded(accounts.name),
      accounts.id,
    )
    .limit(maxItems)
    .offset(startFrom)
    .all()
    .map(({ account, manager, userCount }) => ({
      ...account,
      userCount,
      createdDate: account.createdAt,
      relationshipManagerName: manager && fullName(manager),
    }))
}

export const listManagedAccounts: Handler<typeof managedAccountsApi.listManagedAccounts> = (
  { db, caller },
  { body },
) => {
  const matching = and(
    inArray(accounts.region, caller.regions),
    body.region && eq(accounts.region, body.region),
    containsWords(folded(accounts.name, accounts.mandateCode, accounts.portfolioId), body.search),
  )
  const total = db.select({ total: count() }).from(accounts).where(matching).get()?.total ?? 0
  return { accounts: selectAccounts(db, matching, body), total }
}
