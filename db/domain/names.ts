import type { User } from '../schema/people'

export function fullName(user: Pick<User, 'givenName' | 'middleName' | 'familyName'>): string {
  return [user.givenName, user.middleName, user.familyName].filter(Boolean).join(' ')
}
