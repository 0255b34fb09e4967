import { eq } from 'drizzle-orm'
import { SECOND_MS } from '../../db/domain/dates'
import { type Credentials, credentials } from '../../db/schema/identity'
import type { World } from '../world/world'
import { notAuthorized } from './errors'
import { MINUTE_MS, msSince } from './expiry'

const FIRST_LOCKING_FAILURE = 5
/** After this long the count starts again, so it is also the longest lockout. */
const FORGIVEN_AFTER_MS = 15 * MINUTE_MS

/** Counts a password attempt, and refuses it if it is wrong or the user is locked out. A locked attempt is not counted. */
export function judgePassword({ db, clock }: World, stored: Credentials, isRight: boolean): void {
  const sinceFailureMs = stored.lastFailedAt ? msSince(clock, stored.lastFailedAt) : Infinity
  const failures = sinceFailureMs < FORGIVEN_AFTER_MS ? stored.failedAttempts : 0
  if (failures >= FIRST_LOCKING_FAILURE && sinceFailureMs < 2 ** (failures - FIRST_LOCKING_FAILURE) * SECOND_MS)
    throw notAuthorized('Password attempts exceeded')
  const count = isRight ? { failedAttempts: 0 } : { failedAttempts: failures + 1, lastFailedAt: clock.instant() }
  db.update(credentials).set(count).where(eq(credentials.userId, stored.userId)).run()
  if (!isRight) throw notAuthorized('Incorrect username or password.')
}
