import { and, eq, exists, inArray, not, or, type SQL, sql } from 'drizzle-orm'
import type { Db } from '../../db/database'
import { accounts, memberships, type User, users } from '../../db/schema/people'

/**
 * A condition on `users`: those within an admin's regions. An internal user is placed by their own regions and a
 * client by their accounts'. A user who is placed nowhere is open to every admin, or nobody could link them.
 */
export function managedBy(db: Db, admin: User): SQL | undefined {
  const linked = (condition?: SQL): SQL =>
    exists(
      db
        .select({ id: accounts.id })
        .from(memberships)
        .innerJoin(accounts, eq(accounts.id, memberships.accountId))
        .where(and(eq(memberships.userId, users.id), condition)),
    )
  const placedByAccounts = sql`json_array_length(${users.regions}) = 0`
  return or(
    sql`exists (select 1 from json_each(${users.regions}) where ${inArray(sql`value`, admin.regions)})`,
    and(placedByAccounts, or(linked(inArray(accounts.region, admin.regions)), not(linked()))),
  )
}

export function mayManageUser(db: Db, admin: User, userId: string): boolean {
  const managed = db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.id, userId), managedBy(db, admin)))
  return admin.isAdmin && managed.get() !== undefined
}
