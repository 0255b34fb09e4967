import * as z from 'zod'
import { FACTORS } from '~contract/second-factors'

export const MAX_GRACE_SECONDS = 60

/** The protections that an operator can switch on in a user pool. */
export const poolOptions = z.strictObject({
  mfa: z.enum(['off', 'optional', 'required']).optional(),
  /** What `required` asks of a user who has chosen no factor. By default they must set up an app. */
  defaultFactor: z.enum(FACTORS).optional(),
  rememberDevices: z.boolean().optional(),
  rotateRefreshTokens: z.boolean().optional(),
  /** How long a refresh token still works after it was replaced. */
  refreshGraceSeconds: z.int().min(0).max(MAX_GRACE_SECONDS).optional(),
})
export type PoolOptions = z.output<typeof poolOptions>

export function describePool({ mfa = 'off', rememberDevices, rotateRefreshTokens }: PoolOptions): string | undefined {
  const parts = [
    mfa !== 'off' && `second factor ${mfa}`,
    rememberDevices && 'remembered devices',
    rotateRefreshTokens && 'rotating refresh tokens',
  ].filter(Boolean)
  return parts.length > 0 ? `User pool: ${parts.join(', ')}` : undefined
}
