import type { ReactNode } from 'react'
import type { ManagedUser, UserRecord } from '~contract/managed-users'
import { getConfig, isCompanyAddress } from '~portal/lib/config'
import { joined } from '~portal/lib/labels'
import { Alert } from '~portal/ui/Alert'

/** Where the host does not say, their address tells, if the configuration names the company's domains. */
export function mayBeInternal({ isInternal, email }: ManagedUser): boolean {
  return isInternal ?? (!email || getConfig().companyDomains.length === 0 || isCompanyAddress(email))
}

/** What accounts lose with this user. `consequence` leads into the list. */
export function Assignments({ user, consequence }: { user: UserRecord; consequence: string }): ReactNode {
  const { assignments } = user
  if (!assignments && mayBeInternal(user)) {
    return <Alert>If they are a relationship manager or a deal captain, give those accounts another first.</Alert>
  }
  if (!assignments?.length) return null
  return (
    <Alert tone="warning" title={consequence}>
      <ul>
        {assignments.map(({ clientAccountId, name, as }) => (
          <li key={joined([clientAccountId, as])}>{joined([name, as], ': ')}</li>
        ))}
      </ul>
    </Alert>
  )
}
