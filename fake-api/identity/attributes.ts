import { eq } from 'drizzle-orm'
import { credentials } from '~db/schema/identity'
import type { User } from '~db/schema/people'
import type { PoolWorld } from './pool'

/** The attributes that a scope asks for, as far as users here have them. */
const SCOPE_ATTRIBUTES: Partial<Record<string, string[]>> = {
  email: ['email', 'email_verified'],
  phone: ['phone_number', 'phone_number_verified'],
  profile: ['given_name', 'middle_name', 'family_name', 'preferred_username'],
}

const isReadable = ({ settings }: PoolWorld, name: string): boolean =>
  !settings.pool.unreadableAttributes?.some((unreadable) => unreadable === name)

export function mayReadScope(world: PoolWorld, scope: string): boolean {
  return scope.split(' ').every((name) => (SCOPE_ATTRIBUTES[name] ?? []).every((each) => isReadable(world, each)))
}

/** Leaves out what the app client may not read. */
export function readable<Value>(world: PoolWorld, attributes: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => isReadable(world, name)))
}

export const hasVerifiedPhone = ({ settings }: PoolWorld, { phone }: User): boolean =>
  Boolean(phone) && !settings.pool.unverifiedPhones

/** Cognito's attributes are always strings. */
export function userAttributes({ db }: PoolWorld, user: User): Record<string, string> {
  const { passwordUpdatedAt, maxLoginDays } =
    db.select().from(credentials).where(eq(credentials.userId, user.id)).get() ?? {}
  return {
    email: user.email,
    given_name: user.givenName,
    ...(user.middleName && { middle_name: user.middleName }),
    family_name: user.familyName,
    preferred_username: user.email,
    ...(passwordUpdatedAt && { 'custom:passwordUpdatedDate': passwordUpdatedAt }),
    ...(maxLoginDays && { 'custom:maxLoginDays': String(maxLoginDays) }),
  }
}
