import * as z from 'zod'

/** The protections that an operator can switch on in a user pool. */
export const poolOptions = z.strictObject({
  mfa: z.enum(['off', 'optional', 'required']).optional(),
  rememberDevices: z.boolean().optional(),
  rotateRefreshTokens: z.boolean().optional(),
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
