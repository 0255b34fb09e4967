import { and, eq, exists, inArray, isNull, ne, not, notInArray, or, type SQL, sql } from 'drizzle-orm'
import type { Db } from '~db/database'
import { accounts, memberships, type User, users } from '~db/schema/people'
import { dealCaptains } from '~db/schema/process'
import { forbidden } from '~fake/world/errors'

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

/** A condition on `users`: those who have no region, account or assignment beyond the admin's own regions. */
function whollyWithin(db: Db, { regions }: User): SQL | undefined {
  return and(
    not(hasOwnRegion(notInArray(sql`value`, regions))),
    not(hasAccount(db, notInArray(accounts.region, regions))),
    not(isAssignedTo(db, notInArray(accounts.region, regions))),
  )
}

/** A condition on `users`: those whom an admin may disable or delete. */
export function removableBy(db: Db, admin: User): SQL {
  return admin.isAdmin ? sql`${and(ne(users.id, admin.id), whollyWithin(db, admin))}` : sql`0`
}

function meets(db: Db, userId: string, condition: SQL | undefined): boolean {
  const matching = db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.id, userId), condition))
  return matching.get() !== undefined
}

export const mayManageUser = (db: Db, admin: User, userId: string): boolean =>
  admin.isAdmin && meets(db, userId, managedBy(db, admin))

/** A change to a user, other than to their links, takes effect in every region that they work in. */
export function checkNotShared(db: Db, admin: User, userId: string): void {
  if (userId !== admin.id && !meets(db, userId, whollyWithin(db, admin)))
    throw forbidden(
      'This user also has access outside your regions, so you can change only their links to your own accounts. Ask an admin of all those regions.',
    )
}
