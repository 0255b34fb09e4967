import { and, eq, exists, inArray, isNull, ne, not, notInArray, or, type SQL, sql } from 'drizzle-orm'
import type { Db } from '~db/database'
import { accounts, memberships, type User, users } from '~db/schema/people'
import { dealCaptains } from '~db/schema/process'

function hasAccount(db: Db, condition?: SQL): SQL {
  return exists(
    db
      .select({ id: accounts.id })
      .from(memberships)
      .innerJoin(accounts, eq(accounts.id, memberships.accountId))
      .where(and(eq(memberships.userId, users.id), condition)),
  )
}

/** As relationship manager or as deal captain. */
function isAssignedTo(db: Db, condition: SQL): SQL {
  const captained = db
    .select({ id: dealCaptains.accountId })
    .from(dealCaptains)
    .where(eq(dealCaptains.userId, users.id))
  return exists(
    db
      .select({ id: accounts.id })
      .from(accounts)
      .where(and(condition, or(eq(accounts.relationshipManagerId, users.id), inArray(accounts.id, captained)))),
  )
}

function hasOwnRegion(condition: SQL): SQL {
  return sql`exists (select 1 from json_each(${users.regions}) where ${condition})`
}

/**
 * A condition on `users`: those within an admin's regions. An internal user is placed by their own regions and a
 * client by their accounts', or else by the one that they lost last. A user who is placed nowhere is open to every
 * admin, or nobody could link them.
 */
export function managedBy(db: Db, admin: User): SQL | undefined {
  const placedByAccounts = sql`json_array_length(${users.regions}) = 0`
  const lastRegionIsOpen = or(isNull(users.lastRegion), inArray(users.lastRegion, admin.regions))
  return or(
    hasOwnRegion(inArray(sql`value`, admin.regions)),
    and(
      placedByAccounts,
      or(hasAccount(db, inArray(accounts.region, admin.regions)), and(not(hasAccount(db)), lastRegionIsOpen)),
    ),
  )
}

/**
 * A condition on `users`: those whom an admin may disable or delete. Either takes effect everywhere, so the user must
 * have no region, account or assignment beyond the admin's own.
 */
export function removableBy(db: Db, admin: User): SQL {
  if (!admin.isAdmin) return sql`0`
  return sql`${and(
    ne(users.id, admin.id),
    not(hasOwnRegion(notInArray(sql`value`, admin.regions))),
    not(hasAccount(db, notInArray(accounts.region, admin.regions))),
    not(isAssignedTo(db, notInArray(accounts.region, admin.regions))),
  )}`
}

export function mayManageUser(db: Db, admin: User, userId: string): boolean {
  const managed = db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.id, userId), managedBy(db, admin)))
  return admin.isAdmin && managed.get() !== undefined
}
