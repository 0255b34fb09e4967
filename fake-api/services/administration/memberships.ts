// Every change to who belongs to an account passes through here, so that each is in its activity log.
import { and, eq, type SQL } from 'drizzle-orm'
import type { ExternalRole } from '../../../client/contract/common'
import type { Db } from '../../../db/database'
import { memberships, type User } from '../../../db/schema/people'
import type { Context } from '../../world/context'
import { fullName } from '../../../db/domain/names'
import { recordChange } from './changes'

function linkOf(userId: string, accountId: string): SQL | undefined {
  return and(eq(memberships.userId, userId), eq(memberships.accountId, accountId))
}

export function roleOf(db: Db, userId: string, accountId: string): ExternalRole | undefined {
  return db.select().from(memberships).where(linkOf(userId, accountId)).get()?.role
}

/** Links a user, or changes the role of one who is linked. Without a role, a link keeps its own and a new one is General. */
export function link(context: Context, user: User, accountId: string, role?: ExternalRole): void {
  const { db } = context
  const current = roleOf(db, user.id, accountId)
  if (!current) {
    const added = db.insert(memberships).values({ userId: user.id, accountId, role }).returning().get()
    recordChange(context, accountId, `Added ${fullName(user)} in the ${added.role} role`)
  } else if (role && role !== current) {
    db.update(memberships).set({ role }).where(linkOf(user.id, accountId)).run()
    recordChange(context, accountId, `Gave ${fullName(user)} the ${role} role`)
  }
}

export function unlink(context: Context, user: User, accountId: string): void {
  const { changes } = context.db.delete(memberships).where(linkOf(user.id, accountId)).run()
  if (changes > 0) recordChange(context, accountId, `Removed ${fullName(user)} from the account`)
}
