import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { managedUsersApi, type UserRecord } from '~contract/managed-users'
import { offered } from '~portal/api/offered'
import { write } from '~portal/api/write'
import { useSave } from '~portal/domain/editing/use-save'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Muted, Row, Stack } from '~portal/ui/Layout'
import { useIsShared } from './use-shared'

export function InvitationCard({ user }: { user: UserRecord }): ReactNode {
  const isShared = useIsShared(user)
  const resending = offered(managedUsersApi.resendInvitation)
  const { userId, contactName } = user
  const resend = useSave(
    () => resending && write(resending, { body: { userId } }, 'none', { about: `Invitation to ${contactName}` }),
    { done: `${contactName} has been sent a new invitation` },
  )
  // A host that does not say who is still invited will refuse the call for anyone else.
  const isInvited = user.isInvited ?? !user.lastSignInDate
  if (!isInvited || !resending) return null
  return (
    <Card title="Invitation">
      <Stack gap={3}>
        <Muted small>
          {user.isInvited
            ? 'This user has not chosen a password yet.'
            : 'It is not known whether this user has chosen a password.'}{' '}
          A new invitation has a new temporary password, and the old one stops working.
        </Muted>
        <Row>
          <Button icon={Send} onPress={() => void resend.run()} isPending={resend.isPending} isDisabled={isShared}>
            Resend invitation
          </Button>
        </Row>
      </Stack>
    </Card>
  )
}
