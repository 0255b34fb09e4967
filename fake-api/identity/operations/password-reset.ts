import { eq } from 'drizzle-orm'
import * as z from 'zod'
import { addresses } from '~shared/paths'
import { resetCodes } from '~db/schema/identity'
import type { PublicContext } from '~fake/world/context'
import { validate } from '~fake/world/errors'
import { hasVerifiedPhone } from '../attributes'
import { checkNewPassword, findPoolUser, storePassword } from '../directory'
import { notAuthorized, PoolError } from '../errors'
import { HOUR_MS, instantIn, msSince } from '../expiry'
import type { Pool } from '../pool'
import { deliver, factorsToAsk, newCode } from '../second-factors'
import { checkClient, newPassword, shortText, username } from './fields'

/** Of requests, and of wrong codes. */
const MOST_PER_HOUR = 5

const forgotRequest = z.object({ Username: username })
const confirmRequest = z.object({ Username: username, ConfirmationCode: shortText, Password: newPassword })

const limitExceeded = (): PoolError =>
  new PoolError('LimitExceededException', 'Attempt limit exceeded, please try after some time.')

/** The user's latest code, with counts that start again once their hour is over. */
function resetState({ world: { db, clock } }: Pool, userId: string): typeof resetCodes.$inferSelect {
  const row = db.select().from(resetCodes).where(eq(resetCodes.userId, userId)).get()
  if (row && msSince(clock, row.countedFrom) < HOUR_MS) return row
  const now = clock.instant()
  return { userId, code: '', expiresAt: now, ...row, countedFrom: now, requests: 0, wrongGuesses: 0 }
}

function save({ world }: Pool, state: typeof resetCodes.$inferSelect): void {
  world.db.insert(resetCodes).values(state).onConflictDoUpdate({ target: resetCodes.userId, set: state }).run()
}

export function forgotPassword(pool: Pool, body: unknown, { portalLink }: PublicContext): object {
  checkClient(pool, body)
  const { user, credentials } = findPoolUser(pool.world.db, validate(forgotRequest, body).Username)
  if (credentials.status === 'FORCE_CHANGE_PASSWORD')
    throw notAuthorized('User password cannot be reset in the current state.')
  const state = resetState(pool, user.id)
  if (state.requests >= MOST_PER_HOUR) throw limitExceeded()
  const code = newCode()
  // One mailbox must not hold both of a user's factors.
  const by = factorsToAsk(pool.world, user).join() === 'email' ? 'sms' : 'email'
  if (by === 'sms' && !hasVerifiedPhone(pool.world, user))
    throw new PoolError(
      'InvalidParameterException',
      'Cannot reset password for the user as there is no registered/verified email or phone_number',
    )
  const CodeDeliveryDetails = deliver(pool.world, user, by, {
    subject: 'Your verification code',
    text: `Your verification code is ${code}. It is valid for one hour.\n\nEnter it at ${portalLink(addresses.resetPassword)}\n\nIf you did not ask to reset your password, you can ignore this message.`,
  })
  save(pool, { ...state, code, expiresAt: instantIn(pool.world.clock, HOUR_MS), requests: state.requests + 1 })
  return { CodeDeliveryDetails }
}

export function confirmForgotPassword(pool: Pool, body: unknown): object {
  checkClient(pool, body)
  const { world } = pool
  const { Username, ConfirmationCode, Password } = validate(confirmRequest, body)
  const { user, credentials } = findPoolUser(world.db, Username)
  const state = resetState(pool, user.id)
  if (state.wrongGuesses >= MOST_PER_HOUR) throw limitExceeded()
  if (msSince(world.clock, state.expiresAt) >= 0)
    throw new PoolError('ExpiredCodeException', 'Invalid code provided, please request a code again.')
  if (ConfirmationCode !== state.code) {
    save(pool, { ...state, wrongGuesses: state.wrongGuesses + 1 })
    throw new PoolError('CodeMismatchException', 'Invalid verification code provided, please try again.')
  }
  checkNewPassword(credentials, Password)
  storePassword(world, user.id, Password)
  save(pool, { ...state, expiresAt: world.clock.instant() })
  return {}
}
