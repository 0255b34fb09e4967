import { readMoment } from '~shared/reading/dates'
import { getConfig, isCompanyAddress } from '~portal/lib/config'
import { DAY_MS } from '~portal/lib/days'
import type { Session } from './session'

const DEFAULT_MAX_DAYS = 90

export function maxPasswordDays({ claims }: Pick<Session, 'claims'>): number {
  const days = Number(claims['custom:maxLoginDays'])
  return days > 0 ? days : DEFAULT_MAX_DAYS
}

/** The hosted page also takes a client's own password, so having come through it proves nothing. */
export function isCompanySignIn({ claims, method }: Pick<Session, 'claims' | 'method'>): boolean {
  const { ssoProvider } = getConfig().identity
  const isFederated = claims.identities?.some(({ providerName }) => providerName === (ssoProvider ?? providerName))
  return method === 'sso' && (isFederated || isCompanyAddress(claims.email))
}

/** Age is measured at the token's issue time, so the browser's clock plays no part. An unknown age counts as expired. */
export function passwordHasExpired(current: Pick<Session, 'claims' | 'method' | 'justSetPassword'>): boolean {
  const { claims, justSetPassword } = current
  if (justSetPassword || isCompanySignIn(current) || isCompanyAddress(claims.email)) return false
  const ageMs = claims.iat * 1000 - Date.parse(readMoment(claims['custom:passwordUpdatedDate'])?.instant ?? '')
  return Number.isNaN(ageMs) || ageMs > maxPasswordDays(current) * DAY_MS
}
