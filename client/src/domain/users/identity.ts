import { type UserDetails, userDetails } from '~contract/accounts'
import { wasSent } from '~shared/reading/left-out'
import { readTolerantly } from '~shared/reading/read'
import { joined } from '~portal/lib/labels'

type Right = 'isAdmin' | 'isContributor' | 'isAltis'

export type Identity = Omit<UserDetails, Right> &
  Record<Right, boolean> &
  Record<'userId' | 'email' | 'fullName', string>

/** What `user-details` leaves out may be in the ID token. A right that neither of them gives is not held. */
export function identityOf(details: UserDetails, claims: { sub: string; email: string }): Identity {
  const named = Object.entries(claims).map(([name, value]) => [name.replace(/^(custom|cognito):/, ''), value])
  const inToken = readTolerantly(userDetails, Object.fromEntries(named)).value ?? details
  const given = Object.entries(details).filter(([, value]) => (Array.isArray(value) ? wasSent(value) : value !== null))
  const user: UserDetails = { ...inToken, ...Object.fromEntries(given) }
  const email = user.email ?? claims.email
  return {
    ...user,
    userId: user.userId ?? claims.sub,
    email,
    fullName: user.fullName || joined([user.givenName, user.middleName, user.familyName], ' ') || email,
    isAdmin: user.isAdmin ?? false,
    isContributor: user.isContributor ?? false,
    isAltis: user.isAltis ?? false,
  }
}
