import { RefreshCw, UserX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import { REGIONS } from '../../../contract/common'
import { managedUsersApi, type UserRecord } from '../../../contract/managed-users'
import { settingsApi } from '../../../contract/settings'
import { useApi } from '../../api/use-api'
import { useWrite } from '../../api/use-write'
import { refreshEvidence } from '../../domain/editing/refresh-evidence'
import { useSaveAvatar } from '../../domain/users/use-avatar'
import { useUploads } from '../../api/use-uploads'
import { readUser } from '../../domain/users/user-reads'
import { hasStatus } from '../../lib/errors'
import { formatDayOf, formatInstant } from '../../lib/format'
import { links } from '../../lib/links'
import { notify } from '../../lib/notices'
import { useAction } from '../../lib/use-action'
import { userType } from '../../domain/users/user-labels'
import { Button } from '../../ui/Button'
import { Card } from '../../ui/Card'
import { Facts } from '../../ui/Figure'
import { ImageEditor } from '../../ui/image/ImageEditor'
import { Row, Split, Stack } from '../../ui/Layout'
import { Page } from '../../ui/Page'
import { UserStatusBadge } from '../../domain/users/UserParts'
import { EmptyState, Loaded, shownData, Skeleton } from '../../ui/ViewState'
import { InvitationCard } from './InvitationCard'
import { UserAccessCard } from './UserAccessCard'
import { UserAccountsCard } from './UserAccountsCard'

function DetailsCard({ user }: { user: UserRecord }): ReactNode {
  const write = useWrite()
  const refresh = useAction(async () => {
    const outcome = await write(
      managedUsersApi.refreshUser,
      { body: { userId: user.userId, body: {} } },
      refreshEvidence(user, ['contactName', 'jobTitle', 'phone'], () => readUser(user.userId)),
    )
    if (outcome.status === 'UP_TO_DATE') return notify.info('User information is already up to date.')
    return notify.success('User information has been updated.')
  })
  const regions = user.regions.length === REGIONS.length ? 'All regions' : user.regions.join(', ')
  return (
    <Card
      title="Details"
      actions={
        <Button icon={RefreshCw} onPress={() => refresh.run()} isPending={refresh.isPending}>
          Refresh from Salesforce
        </Button>
      }
    >
      <Facts
        items={[
          { label: 'Job title', value: user.jobTitle },
          { label: 'Phone', value: user.phone },
          { label: 'Type', value: userType(user) },
          ...(regions ? [{ label: 'Regions', value: regions }] : []),
          { label: 'Created', value: formatDayOf(user.createdDate) },
          { label: 'Last sign-in', value: formatInstant(user.lastSignInDate) },
        ]}
      />
    </Card>
  )
}

function PictureCard({ user: { userId, contactName } }: { user: UserRecord }): ReactNode {
  const picture = useApi(settingsApi.getAvatar, { body: { userId } })
  const upload = useUploads('images').zone()
  const save = useSaveAvatar(userId, picture.data?.avatar)
  const consent = `${contactName} has agreed that this picture is stored in the portal and shown to the people they work with there.`
  return (
    <Card title="Profile picture">
      <Loaded query={picture} skeleton={<Skeleton height={96} />}>
        {({ avatar }) => (
          <ImageEditor
            kind="portrait"
            name={contactName}
            base64={avatar}
            upload={upload}
            consent={consent}
            onSave={save}
          />
        )}
      </Loaded>
    </Card>
  )
}

export default function UserPage(): ReactNode {
  const { userId = '' } = useParams()
  const query = useApi(managedUsersApi.getUser, { body: { userId } })
  const shown = shownData(query)
  return (
    <Page
      title={shown?.contactName ?? 'User'}
      back={{ to: links.userManagement, label: 'Users' }}
      description={
        shown && (
          <Row>
            {shown.email}
            <UserStatusBadge user={shown} />
          </Row>
        )
      }
    >
      {hasStatus(query.error, 403, 404) ? (
        <Card>
          <EmptyState icon={UserX} title="This user does not exist, or is outside your regions">
            Go back to the list to find another.
          </EmptyState>
        </Card>
      ) : (
        <Loaded query={query} skeleton={<Skeleton height={480} />}>
          {(user) => (
            <Split key={user.userId}>
              <Stack gap={5}>
                <DetailsCard user={user} />
                <UserAccountsCard user={user} />
              </Stack>
              <Stack gap={5}>
                <InvitationCard user={user} />
                <UserAccessCard user={user} />
                <PictureCard user={user} />
              </Stack>
            </Split>
          )}
        </Loaded>
      )}
    </Page>
  )
}
