import { and, count, eq, inArray, not, type SQL } from 'drizzle-orm'
import type { managedUser, managedUsersApi } from '~contract/managed-users'
import type { Full } from '~contract/read'
import { containsWords, folded } from '~db/queries'
import { credentials } from '~db/schema/identity'
import { accounts, memberships, users } from '~db/schema/people'
import { managedBy, removableBy } from '~fake/access/managed-users'
import type { Context, Handler } from '~fake/world/context'
import { forbidden } from '~fake/world/errors'
import { fullName } from '~db/domain/names'
import { EVERY_ROW, ordered } from './paging'

type Listing = Parameters<Handler<typeof managedUsersApi.listUsers>>[1]['query']

const foldedName = folded(users.givenName, users.middleName, users.familyName)
const isInvited = eq(credentials.status, 'FORCE_CHANGE_PASSWORD')

const STATUS_CONDITIONS = {
  ACTIVE: and(eq(users.enabled, true), not(isInvited)),
  INVITED: and(eq(users.enabled, true), isInvited),
  DISABLED: eq(users.enabled, false),
}

export function selectUsers(
  { db, caller }: Context,
  condition: SQL | undefined,
  { sortBy = 'contactName', sortType = 'asc', startFrom = 0, maxItems = EVERY_ROW }: Partial<Listing> = {},
): Full<typeof managedUser>[] {
  const inReach = db.select({ id: accounts.id }).from(accounts).where(inArray(accounts.region, caller.regions))
  const accountCount = db.$count(
    memberships,
    and(eq(memberships.userId, users.id), inArray(memberships.accountId, inReach)),
  )
  const sortColumns = { contactName: foldedName, email: users.email, accountCount, lastSignInDate: users.lastSignInAt }
  return db
    .select({
      user: users,
      status: credentials.status,
      accountCount,
      isRemovable: removableBy(db, caller).mapWith(Boolean),
    })
    .from(users)
    .innerJoin(credentials, eq(credentials.userId, users.id))
    .where(condition)
    .orderBy(...ordered(sortType, sortColumns[sortBy]), foldedName, users.id)
    .limit(maxItems)
    .offset(startFrom)
    .all()
    .map(({ user, status, ...derived }) => ({
      ...user,
      ...derived,
      userId: user.id,
      username: user.email,
      contactName: fullName(user),
      isInvited: status === 'FORCE_CHANGE_PASSWORD',
      lastSignInDate: user.lastSignInAt,
    }))
}

export const listUsers: Handler<typeof managedUsersApi.listUsers> = (context, { query }) => {
  const { db, caller } = context
  if (!caller.isAdmin && query.filterBy !== 'INTERNAL') throw forbidden()
  const matching = and(
    managedBy(db, caller),
    query.filterBy && eq(users.isInternal, query.filterBy === 'INTERNAL'),
    query.status && STATUS_CONDITIONS[query.status],
    containsWords(folded(users.givenName, users.middleName, users.familyName, users.email), query.search),
  )
  const counted = db.select({ total: count() }).from(users).innerJoin(credentials, eq(credentials.userId, users.id))
  return { users: selectUsers(context, matching, query), total: counted.where(matching).get()?.total ?? 0 }
}
