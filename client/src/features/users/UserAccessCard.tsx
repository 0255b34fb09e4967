import { Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { managedUsersApi, type UserRecord } from '~contract/managed-users'
import { isGone } from '~portal/api/evidence'
import { write } from '~portal/api/write'
import { useSave } from '~portal/domain/editing/use-save'
import { readUser } from '~portal/domain/users/user-reads'
import { useViewer } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { Muted, Row, Stack } from '~portal/ui/Layout'
import { Assignments } from './Assignments'
import { EnabledSwitch } from './EnabledSwitch'

function explanation(user: UserRecord, isSelf: boolean): string {
  if (isSelf) return 'You cannot disable or delete yourself.'
  if (user.isRemovable === false)
    return 'This user also has access or an assignment outside your regions. You can change their links to your own accounts. Any other change needs an admin of all those regions.'
  return 'A disabled user loses access at once and cannot sign in. Their accounts and roles are kept.'
}

export function UserAccessCard({ user }: { user: UserRecord }): ReactNode {
  const { userId, contactName } = user
  const [isConfirming, setConfirming] = useState(false)
  const isSelf = useViewer().userId === userId
  const navigate = useNavigate()
  const evidence = { isSaved: () => isGone(readUser(userId)) }
  const remove = useSave(
    () => write(managedUsersApi.deleteUser, { body: { userId } }, evidence, { about: contactName }),
    {
      done: `${contactName} has been deleted`,
      beforeRefresh: () => navigate(links.userManagement, { replace: true }),
    },
  )
  return (
    <Card title="Access">
      <Stack gap={3}>
        <Row>
          <EnabledSwitch user={user} />
        </Row>
        <Muted small>{explanation(user, isSelf)}</Muted>
        {user.enabled === false && <Assignments user={user} consequence="These accounts still count on them" />}
        <Row>
          <Button icon={Trash2} onPress={() => setConfirming(true)} isDisabled={user.isRemovable === false}>
            Delete user
          </Button>
        </Row>
      </Stack>
      {isConfirming && (
        <ConfirmDialog
          title={`Delete ${contactName}?`}
          confirmLabel="Delete user"
          onConfirm={() => remove.run()}
          isPending={remove.isPending}
          onClose={() => setConfirming(false)}
        >
          <Stack gap={3}>
            <p>
              {user.email} will no longer be able to sign in, and their settings and picture are deleted. What they
              submitted and their entries in the activity log stay. This cannot be undone.
            </p>
            <Assignments user={user} consequence="These accounts lose them" />
          </Stack>
        </ConfirmDialog>
      )}
    </Card>
  )
}
