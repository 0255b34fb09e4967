import { and, count, eq, inArray, type SQL, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import type { managedAccount, managedAccountsApi } from '~contract/managed-accounts'
import type { Full } from '~contract/read'
import type { Db } from '~db/database'
import { containsWords, folded } from '~db/queries'
import { accounts, memberships, users } from '~db/schema/people'
import type { Handler } from '~fake/world/context'
import { fullName } from '~db/domain/names'
import { EVERY_ROW, ordered } from './paging'

type Listing = Parameters<Handler<typeof managedAccountsApi.listManagedAccounts>>[1]['body']

function selectAccounts(
  db: Db,
  condition: SQL | undefined,
  { sortBy = 'name', sortType = 'asc', startFrom = 0, maxItems = EVERY_ROW }: Partial<Listing> = {},
): Full<typeof managedAccount>[] {
  const userCount = db.$count(memberships, eq(memberships.accountId, accounts.id))
  const member = alias(users, 'member')
  const memberName = sql`concat_ws(' ', ${member.givenName}, ${member.middleName}, ${member.familyName})`
  const memberNames = db
    .select({ names: sql`json_group_array(${memberName} order by fold(${memberName}))` })
    .from(memberships)
    .innerJoin(member, eq(member.id, memberships.userId))
    .where(eq(memberships.accountId, accounts.id))
  return db
    .select({ account: accounts, manager: users, userCount, names: sql<string>`${memberNames}` })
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
    .map(({ account, manager, userCount, names }) => ({
      ...account,
      userCount,
      usersSalesforceNames: JSON.parse(names) as string[],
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
    body.clientAccountId ? eq(accounts.id, body.clientAccountId) : undefined,
    body.region && eq(accounts.region, body.region),
    containsWords(folded(accounts.name, accounts.mandateCode, accounts.portfolioId), body.search),
  )
  const total = db.select({ total: count() }).from(accounts).where(matching).get()?.total ?? 0
  return { accounts: selectAccounts(db, matching, body), total }
}
