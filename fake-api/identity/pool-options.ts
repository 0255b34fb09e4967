import * as z from 'zod'
import { FACTORS } from '~contract/second-factors'

export const MAX_GRACE_SECONDS = 60

const ATTRIBUTES = [
  'email',
  'email_verified',
  'phone_number',
  'phone_number_verified',
  'given_name',
  'middle_name',
  'family_name',
  'preferred_username',
  'custom:passwordUpdatedDate',
  'custom:maxLoginDays',
] as const

/** The protections that an operator can switch on in a user pool. */
export const poolOptions = z.strictObject({
  mfa: z.enum(['off', 'optional', 'required']).optional(),
  /** What `required` asks of a user who has chosen no factor. By default they must set up an app. */
  defaultFactor: z.enum(FACTORS).optional(),
  rememberDevices: z.boolean().optional(),
  rotateRefreshTokens: z.boolean().optional(),
  /** How long a refresh token still works after it was replaced. */
  refreshGraceSeconds: z.int().min(0).max(MAX_GRACE_SECONDS).optional(),
  /** No phone number counts as verified, so none gets a reset code. */
  unverifiedPhones: z.boolean().optional(),
  /** The attributes that the app client may not read. */
  unreadableAttributes: z.array(z.enum(ATTRIBUTES)).max(ATTRIBUTES.length).optional(),
})
export type PoolOptions = z.output<typeof poolOptions>

export function describePool(options: PoolOptions): string | undefined {
  const { mfa = 'off', rememberDevices, rotateRefreshTokens, unverifiedPhones, unreadableAttributes } = options
  const parts = [
    mfa !== 'off' && `second factor ${mfa}`,
    rememberDevices && 'remembered devices',
    rotateRefreshTokens && 'rotating refresh tokens',
    unverifiedPhones && 'unverified phone numbers',
    unreadableAttributes?.length && `no access to ${unreadableAttributes.join(' or ')}`,
  ].filter(Boolean)
  return parts.length > 0 ? `User pool: ${parts.join(', ')}` : undefined
}
