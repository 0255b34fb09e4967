import { eq } from 'drizzle-orm'
import { SECOND_MS } from '~db/domain/dates'
import { type Credentials, credentials } from '~db/schema/identity'
import type { Clock } from '~fake/world/clock'
import type { World } from '~fake/world/world'
import { notAuthorized } from './errors'
import { MINUTE_MS, msSince } from './expiry'

const FIRST_LOCKING_FAILURE = 5
/** After this long the count starts again, so it is also the longest lockout. */
const FORGIVEN_AFTER_MS = 15 * MINUTE_MS

type Failures = Pick<Credentials, 'failedAttempts' | 'lastFailedAt'>

/** The count after one more attempt. During a lockout it throws `refusal`, and the attempt is not counted. */
export function countAttempt(clock: Clock, before: Failures, isRight: boolean, refusal: string): Partial<Failures> {
  const sinceFailureMs = before.lastFailedAt ? msSince(clock, before.lastFailedAt) : Infinity
  const failures = sinceFailureMs < FORGIVEN_AFTER_MS ? before.failedAttempts : 0
  if (failures >= FIRST_LOCKING_FAILURE && sinceFailureMs < 2 ** (failures - FIRST_LOCKING_FAILURE) * SECOND_MS)
    throw notAuthorized(refusal)
  return isRight ? { failedAttempts: 0 } : { failedAttempts: failures + 1, lastFailedAt: clock.instant() }
}

export const wrongPassword = (): Error => notAuthorized('Incorrect username or password.')

/** Counts a password attempt, and refuses it if it is wrong or the user is locked out. */
export function judgePassword({ db, clock }: World, stored: Credentials, isRight: boolean): void {
  const count = countAttempt(clock, stored, isRight, 'Password attempts exceeded')
  db.update(credentials).set(count).where(eq(credentials.userId, stored.userId)).run()
  if (!isRight) throw wrongPassword()
}
