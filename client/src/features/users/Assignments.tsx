import type { ReactNode } from 'react'
import type { UserRecord } from '~contract/managed-users'
import { joined } from '~portal/lib/labels'
import { Alert } from '~portal/ui/Alert'

/** What accounts lose with this user. `consequence` leads into the list. */
export function Assignments({ user, consequence }: { user: UserRecord; consequence: string }): ReactNode {
  const { assignments, isInternal } = user
  if (!assignments && isInternal !== false) {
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
