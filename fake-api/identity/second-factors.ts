import { randomInt } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { type Factor, FACTORS } from '~contract/second-factors'
import { type SecondFactors, secondFactors } from '~db/schema/identity'
import type { User } from '~db/schema/people'
import { Mailbox } from '~fake/world/mailbox'
import type { World } from '~fake/world/world'
import { PoolError } from './errors'
import { countAttempt } from './lockout'
import type { PoolWorld } from './pool'

const NO_FACTORS: Omit<SecondFactors, 'userId'> = {
  app: false,
  sms: false,
  email: false,
  preferred: null,
  appSecret: null,
  pendingAppSecret: null,
  lastAppStep: 0,
  failedAttempts: 0,
  lastFailedAt: null,
}

export function factorsOf({ db }: World, userId: string): SecondFactors {
  return db.select().from(secondFactors).where(eq(secondFactors.userId, userId)).get() ?? { userId, ...NO_FACTORS }
}

export function saveFactors({ db }: World, userId: string, changes: Partial<SecondFactors>): void {
  db.insert(secondFactors)
    .values({ ...changes, userId })
    .onConflictDoUpdate({ target: secondFactors.userId, set: changes })
    .run()
}

export const enabledFactors = (factors: SecondFactors): Factor[] => FACTORS.filter((factor) => factors[factor])

/** The factors of which this user must pass one. With none, a pool that requires one has them set up an app. */
export function factorsToAsk(world: PoolWorld, user: User): Factor[] {
  const { mfa = 'off', defaultFactor = 'app' } = world.settings.pool
  if (mfa === 'off') return []
  const factors = factorsOf(world, user.id)
  const enabled = factors.preferred ? [factors.preferred] : enabledFactors(factors)
  if (enabled.length > 0 || mfa === 'optional') return enabled
  if (factors.appSecret) return ['app']
  return defaultFactor === 'email' || (defaultFactor === 'sms' && user.phone) ? [defaultFactor] : []
}

/** Wrong codes lock a user out as wrong passwords do, but a right password does not clear their count. */
export function countCodeAttempt(world: World, userId: string, isRight: boolean): void {
  const refusal = 'Too many invalid credentials attempts. User temporarily locked. Please try again after few seconds.'
  saveFactors(world, userId, countAttempt(world.clock, factorsOf(world, userId), isRight, refusal))
}

export const newCode = (): string => String(randomInt(1_000_000)).padStart(6, '0')

export interface Delivery {
  AttributeName: 'email' | 'phone_number'
  DeliveryMedium: 'EMAIL' | 'SMS'
  Destination: string
}

/** A text message goes to the mailbox too, addressed to the phone number. */
export function deliver(
  { db, clock }: World,
  user: User,
  by: 'email' | 'sms',
  { subject, text }: { subject: string; text: string },
): Delivery {
  const mail = new Mailbox(db, clock)
  if (by === 'email') {
    mail.send({ to: user.email, subject, text: `Dear ${user.givenName},\n\n${text}` })
    const Destination = user.email.replace(/^(.).*@(.).*$/, '$1***@$2***')
    return { AttributeName: 'email', DeliveryMedium: 'EMAIL', Destination }
  }
  if (!user.phone) throw new PoolError('InvalidParameterException', 'The user has no phone_number to send a code to.')
  mail.send({ to: user.phone, subject: `Text message: ${subject}`, text })
  const Destination = `+${user.phone.replace(/\D/g, '').replace(/\d(?=\d{4})/g, '*')}`
  return { AttributeName: 'phone_number', DeliveryMedium: 'SMS', Destination }
}
