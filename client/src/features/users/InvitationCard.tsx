import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { managedUsersApi, type UserRecord } from '~contract/managed-users'
import { offered } from '~portal/api/offered'
import { useWrite } from '~portal/api/use-write'
import { notify } from '~portal/lib/notices'
import { useAction } from '~portal/lib/use-action'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Muted, Row, Stack } from '~portal/ui/Layout'
import { useIsShared } from './use-shared'

export function InvitationCard({ user }: { user: UserRecord }): ReactNode {
  const write = useWrite()
  const isShared = useIsShared(user)
  const resending = offered(managedUsersApi.resendInvitation)
  const resend = useAction(async () => {
    if (!resending) return
    await write(resending, { body: { userId: user.userId } }, 'none')
    notify.success(`${user.contactName} has been sent a new invitation`)
  })
  // A host that does not say who is still invited will refuse the call for anyone else.
  const isInvited = user.isInvited ?? !user.lastSignInDate
  if (!isInvited || !resending) return null
  return (
    <Card title="Invitation">
      <Stack gap={3}>
        <Muted small>
          This user has not chosen a password yet. A new invitation has a new temporary password, and the old one stops
          working.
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
