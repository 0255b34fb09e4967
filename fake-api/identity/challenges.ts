import { randomBytes } from 'node:crypto'
import type { Clock } from '~fake/world/clock'
import { notAuthorized, type PoolError } from './errors'
import { MINUTE_MS } from './expiry'

const LIFETIME_MS = 3 * MINUTE_MS

/** A sign-in under way. The salt stands for the password that it began with. */
export interface Attempt {
  userId: string
  salt: string
  deviceKey?: string
}

export type Question =
  | { name: 'PASSWORD_VERIFIER' | 'DEVICE_PASSWORD_VERIFIER'; key: Buffer }
  | { name: 'NEW_PASSWORD_REQUIRED' | 'SELECT_MFA_TYPE' | 'SOFTWARE_TOKEN_MFA' | 'DEVICE_SRP_AUTH' }
  | { name: 'SMS_MFA' | 'EMAIL_OTP'; code: string }
  | { name: 'MFA_SETUP'; isVerified?: true }

export type Challenge = Question & { attempt: Attempt; expiresAt: number }

export const staleChallenge = (): PoolError => notAuthorized('Invalid session for the user, session is expired.')

/** Open challenges. Each can be passed once, within three minutes. */
export class Challenges {
  private readonly open = new Map<string, Challenge>()

  constructor(private readonly clock: Clock) {}

  issue(attempt: Attempt, question: Question): string {
    const now = this.clock.now().getTime()
    for (const [handle, { expiresAt }] of this.open) if (expiresAt < now) this.open.delete(handle)
    const handle = randomBytes(48).toString('base64')
    this.open.set(handle, { ...question, attempt, expiresAt: now + LIFETIME_MS })
    return handle
  }

  /** Of a challenge that is still open. */
  nameOf(handle: string): Challenge['name'] | undefined {
    const challenge = this.open.get(handle)
    return challenge && challenge.expiresAt >= this.clock.now().getTime() ? challenge.name : undefined
  }

  /** The challenge stays open, so that a user can correct their answer. */
  find<Name extends Challenge['name']>(name: Name, handle: string): Challenge & { name: Name } {
    if (this.nameOf(handle) !== name) throw staleChallenge()
    return this.open.get(handle) as Challenge & { name: Name }
  }

  spend(handle: string): void {
    this.open.delete(handle)
  }

  take<Name extends Challenge['name']>(name: Name, handle: string): Challenge & { name: Name } {
    const challenge = this.find(name, handle)
    this.spend(handle)
    return challenge
  }

  oldestFirst(): Challenge[] {
    return [...this.open].filter(([handle]) => this.nameOf(handle)).map(([, challenge]) => challenge)
  }
}
