import { DAY_MS } from '~db/domain/dates'
import { userAttributes } from '../attributes'
import { checkNewPassword, findPoolUser, isPasswordOf, type PoolUser, storePassword } from '../directory'
import { notAuthorized, PoolError } from '../errors'
import { msSince } from '../expiry'
import { judgePassword } from '../lockout'
import type { PoolWorld } from '../pool'
import { ask, type Progress, userOfAttempt } from './progress'
import { askSecondFactor } from './second-factor'

const TEMPORARY_PASSWORD_MS = 7 * DAY_MS

/** What a right password leads to. */
export function afterPassword(sandbox: PoolWorld, { user, credentials }: PoolUser, deviceKey?: string): Progress {
  const attempt = { userId: user.id, salt: credentials.salt, deviceKey }
  if (credentials.status === 'CONFIRMED') return askSecondFactor(sandbox, attempt)
  if (credentials.status === 'RESET_REQUIRED')
    throw new PoolError('PasswordResetRequiredException', 'Password reset required for the user')
  if (credentials.invitedAt && msSince(sandbox.clock, credentials.invitedAt) > TEMPORARY_PASSWORD_MS)
    throw notAuthorized('Temporary password has expired and must be reset by an administrator.')
  const attributes = JSON.stringify({ ...userAttributes(sandbox, user), email_verified: 'true' })
  const parameters = { requiredAttributes: '[]', userAttributes: attributes }
  return ask(sandbox, attempt, { name: 'NEW_PASSWORD_REQUIRED' }, parameters)
}

export function checkPassword(sandbox: PoolWorld, username: string, password: string): PoolUser {
  const poolUser = findPoolUser(sandbox.db, username)
  judgePassword(sandbox, poolUser.credentials, isPasswordOf(poolUser.credentials, password))
  return poolUser
}

export function setFirstPassword(sandbox: PoolWorld, session: string, password: string): Progress {
  const { attempt } = sandbox.challenges.find('NEW_PASSWORD_REQUIRED', session)
  checkNewPassword(userOfAttempt(sandbox, attempt).credentials, password)
  sandbox.challenges.spend(session)
  storePassword(sandbox, attempt.userId, password)
  return afterPassword(sandbox, findPoolUser(sandbox.db, attempt.userId), attempt.deviceKey)
}
