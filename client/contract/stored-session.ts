import * as z from 'zod'

/** A sign-in as the browser's local storage keeps it. */
export const storedSession = z.object({
  idToken: z.string(),
  accessToken: z.string(),
  refreshToken: z.string(),
  method: z.enum(['password', 'sso']),
  /** How far this browser's clock was ahead of the token's issuer. */
  clockDriftSeconds: z.number(),
  /** The pool has replaced the refresh token before. */
  rotates: z.boolean().optional(),
  /** The password was set during this sign-in, which the ID token may not show yet. */
  justSetPassword: z.boolean().optional(),
})
export type StoredSession = z.output<typeof storedSession>

export function sessionStorageKey(poolClientId: string): string {
  return `client-portal.session.${poolClientId}`
}
