import { randomBytes } from 'node:crypto'
import type { Clock } from '../world/clock'
import { notAuthorized, type PoolError } from './errors'
import { MINUTE_MS } from './expiry'

const LIFETIME_MS = 3 * MINUTE_MS

/** The salt stands for the password that the challenge was made for. */
export type Challenge = { userId: string; salt: string } & (
  { name: 'PASSWORD_VERIFIER'; key: Buffer } | { name: 'NEW_PASSWORD_REQUIRED' }
)

export const staleChallenge = (): PoolError => notAuthorized('Invalid session for the user, session is expired.')

/** Open challenges. Each can be answered once, within three minutes. */
export class Challenges {
  private readonly open = new Map<string, Challenge & { expiresAt: number }>()

  constructor(private readonly clock: Clock) {}

  issue(challenge: Challenge): string {
    const now = this.clock.now().getTime()
    for (const [handle, { expiresAt }] of this.open) if (expiresAt < now) this.open.delete(handle)
    const handle = randomBytes(48).toString('base64')
    this.open.set(handle, { ...challenge, expiresAt: now + LIFETIME_MS })
    return handle
  }

  take<Name extends Challenge['name']>(name: Name, handle: string): Challenge & { name: Name } {
    const challenge = this.open.get(handle)
    this.open.delete(handle)
    if (challenge?.name !== name || challenge.expiresAt < this.clock.now().getTime()) throw staleChallenge()
    return challenge as typeof challenge & { name: Name }
  }
}
