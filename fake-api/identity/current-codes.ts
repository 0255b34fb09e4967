import { eq } from 'drizzle-orm'
import type { Factor } from '~contract/second-factors'
import { secondFactors } from '~db/schema/identity'
import { users } from '~db/schema/people'
import { stepOf, usableAppCode } from './authenticator'
import { lookUpPoolUser } from './directory'
import type { PoolWorld } from './pool'

export interface CurrentCode {
  email: string
  factor: Factor
  code: string
}

/** For each user who has one, the second-factor code to type now: of their newest challenge, or else of their app. */
export function currentCodes(world: PoolWorld): CurrentCode[] {
  const codes = new Map<string, CurrentCode>()
  const rows = world.db
    .select({ email: users.email, factors: secondFactors })
    .from(secondFactors)
    .innerJoin(users, eq(users.id, secondFactors.userId))
    .all()
  const newest = new Map(world.challenges.oldestFirst().map((challenge) => [challenge.attempt.userId, challenge]))
  for (const { email, factors } of rows) {
    const { userId, appSecret, pendingAppSecret, lastAppStep } = factors
    const isSettingUp = pendingAppSecret && newest.get(userId)?.name !== 'SOFTWARE_TOKEN_MFA'
    const secret = isSettingUp ? pendingAppSecret : appSecret
    if (secret)
      codes.set(userId, { email, factor: 'app', code: usableAppCode(world, secret, isSettingUp ? 0 : lastAppStep) })
  }
  for (const [userId, challenge] of newest) {
    const email = lookUpPoolUser(world.db, userId)?.user.email
    if (email && 'code' in challenge)
      codes.set(userId, { email, factor: challenge.name === 'SMS_MFA' ? 'sms' : 'email', code: challenge.code })
  }
  return [...codes.values()]
}

/** The address of the user whose code this is. An app's code may have changed while it was being typed. */
export function ownerOfCode(world: PoolWorld, code: string): string | undefined {
  const apps = world.db.select().from(secondFactors).all()
  const app = apps.find(({ appSecret, pendingAppSecret }) =>
    [appSecret, pendingAppSecret].some((secret) => stepOf(world, secret, code) !== undefined),
  )
  if (app) return lookUpPoolUser(world.db, app.userId)?.user.email
  return currentCodes(world).find((current) => current.code === code)?.email
}
