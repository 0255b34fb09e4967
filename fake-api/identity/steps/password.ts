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
export function afterPassword(world: PoolWorld, { user, credentials }: PoolUser, deviceKey?: string): Progress {
  const attempt = { userId: user.id, salt: credentials.salt, deviceKey }
  if (credentials.status === 'CONFIRMED') return askSecondFactor(world, attempt)
  if (credentials.status === 'RESET_REQUIRED')
    throw new PoolError('PasswordResetRequiredException', 'Password reset required for the user')
  if (credentials.invitedAt && msSince(world.clock, credentials.invitedAt) > TEMPORARY_PASSWORD_MS)
    throw notAuthorized('Temporary password has expired and must be reset by an administrator.')
  const attributes = JSON.stringify({ ...userAttributes(world, user), email_verified: 'true' })
  const parameters = { requiredAttributes: '[]', userAttributes: attributes }
  return ask(world, attempt, { name: 'NEW_PASSWORD_REQUIRED' }, parameters)
}

export function checkPassword(world: PoolWorld, username: string, password: string): PoolUser {
  const poolUser = findPoolUser(world.db, username)
  judgePassword(world, poolUser.credentials, isPasswordOf(poolUser.credentials, password))
  return poolUser
}

export function setFirstPassword(world: PoolWorld, session: string, password: string): Progress {
  const { attempt } = world.challenges.find('NEW_PASSWORD_REQUIRED', session)
  checkNewPassword(userOfAttempt(world, attempt).credentials, password)
  world.challenges.spend(session)
  storePassword(world, attempt.userId, password)
  return afterPassword(world, findPoolUser(world.db, attempt.userId), attempt.deviceKey)
}
