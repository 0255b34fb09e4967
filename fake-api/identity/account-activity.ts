import { eq } from 'drizzle-orm'
import { memberships, type User } from '~db/schema/people'
import type { PublicContext } from '~fake/world/context'
import { recordActivity } from '~fake/world/activity'

/** Adds a line to the activity log of each of the user's accounts. */
export function recordSignInActivity(
  { db, clock }: Pick<PublicContext, 'db' | 'clock'>,
  user: User,
  description: string,
): void {
  for (const { accountId } of db.select().from(memberships).where(eq(memberships.userId, user.id)).all())
    recordActivity({ db, clock, caller: user }, accountId, 'SIGN_IN', description)
}
