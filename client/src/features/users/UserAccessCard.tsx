import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import { managedUsersApi, type UserRecord } from '~contract/managed-users'
import { isGone } from '~portal/api/evidence'
import { write } from '~portal/api/write'
import { useConfirmedSave } from '~portal/domain/editing/use-confirmed-save'
import { readUser } from '~portal/domain/users/user-reads'
import { useViewer } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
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
  const isSelf = useViewer().userId === userId
  const navigate = useNavigate()
  const evidence = { isSaved: () => isGone(readUser(userId)) }
  const remove = useConfirmedSave(
    () => write(managedUsersApi.deleteUser, { body: { userId } }, evidence, { about: contactName }),
    {
      title: () => `Delete ${contactName}?`,
      consequence: () => (
        <Stack gap={3}>
          <p>
            {user.email} will no longer be able to sign in, and their settings and picture are deleted. What they
            submitted and their entries in the activity log stay. This cannot be undone.
          </p>
          <Assignments user={user} consequence="These accounts lose them" />
        </Stack>
      ),
      confirmLabel: 'Delete user',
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
          <Button icon={Trash2} onPress={() => remove.ask()} isDisabled={user.isRemovable === false}>
            Delete user
          </Button>
        </Row>
      </Stack>
      {remove.dialog}
    </Card>
  )
}
