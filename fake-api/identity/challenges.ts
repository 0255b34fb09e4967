import { randomBytes } from 'node:crypto'
import { SECOND_MS } from '../../db/dates'
import type { Clock } from '../workbench/clock'
import { notAuthorized } from './errors'

const LIFETIME_MS = 180 * SECOND_MS

export interface Challenge {
  userId: string
  key: Buffer
}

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

  take(handle: string): Challenge {
    const challenge = this.open.get(handle)
    this.open.delete(handle)
    if (!challenge || challenge.expiresAt < this.clock.now().getTime()) {
      throw notAuthorized('Invalid session for the user, session is expired.')
    }
    return challenge
  }
}
