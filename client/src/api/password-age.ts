import { isCompanyAddress } from '../lib/config'
import { DAY_MS } from '../lib/days'
import type { Session } from './session'

const DEFAULT_MAX_DAYS = 90

export function maxPasswordDays({ claims }: Pick<Session, 'claims'>): number {
  const days = Number(claims['custom:maxLoginDays'])
  return days > 0 ? days : DEFAULT_MAX_DAYS
}

/** Age is measured at the token's issue time, so the browser's clock plays no part. An unknown age counts as expired. */
export function passwordHasExpired(current: Pick<Session, 'claims' | 'method' | 'justSetPassword'>): boolean {
  const { claims, method, justSetPassword } = current
  if (justSetPassword || method === 'sso' || isCompanyAddress(claims.email)) return false
  const ageMs = claims.iat * 1000 - Date.parse(claims['custom:passwordUpdatedDate'] ?? '')
  return Number.isNaN(ageMs) || ageMs > maxPasswordDays(current) * DAY_MS
}
