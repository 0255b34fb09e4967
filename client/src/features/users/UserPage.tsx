import { RefreshCw, UserX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import { REGIONS } from '~contract/common'
import { managedUsersApi, type UserRecord } from '~contract/managed-users'
import { settingsApi } from '~contract/settings'
import { useApi } from '~portal/api/use-api'
import { write } from '~portal/api/write'
import { useSalesforceRefresh } from '~portal/domain/editing/use-salesforce-refresh'
import { useEditAvatar } from '~portal/domain/users/use-avatar'
import { readUser } from '~portal/domain/users/user-reads'
import { hasStatus } from '~portal/lib/errors'
import { formatDayOf, formatInstant } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { userType } from '~portal/domain/users/user-labels'
import { Avatar } from '~portal/ui/Avatar'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Facts } from '~portal/ui/Figure'
import { ImageEditor } from '~portal/ui/image/ImageEditor'
import { Row, Split, Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { UserStatusBadge } from '~portal/domain/users/UserParts'
import { EmptyState, Loaded, shownData, Skeleton } from '~portal/ui/ViewState'
import { InvitationCard } from './InvitationCard'
import { UserAccessCard } from './UserAccessCard'
import { UserAccountsCard } from './UserAccountsCard'
import { useIsShared } from './use-shared'

function DetailsCard({ user }: { user: UserRecord }): ReactNode {
  const { userId, contactName: about } = user
  const refresh = useSalesforceRefresh(
    { what: 'User', shown: user, fields: ['contactName', 'jobTitle', 'phone'], read: () => readUser(userId) },
    (evidence) => write(managedUsersApi.refreshUser, { body: { userId, body: {} } }, evidence, { about }),
  )
  const isShared = useIsShared(user)
  const regions = user.regions.length === REGIONS.length ? 'All regions' : user.regions.join(', ')
  return (
    <Card
      title="Details"
      actions={
        <Button icon={RefreshCw} onPress={() => refresh.run()} isPending={refresh.isPending} isDisabled={isShared}>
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

function PictureCard({ user }: { user: UserRecord }): ReactNode {
  const { userId, contactName } = user
  const isShared = useIsShared(user)
  const picture = useApi(settingsApi.getAvatar, { body: { userId } })
  const editor = useEditAvatar(userId, picture.data?.avatar)
  const consent = `${contactName} has agreed that this picture is stored in the portal and shown to the people they work with there.`
  return (
    <Card title="Profile picture">
      <Loaded query={picture} skeleton={<Skeleton height={96} />}>
        {({ avatar }) =>
          isShared ? (
            <Avatar name={contactName} base64={avatar} size={96} />
          ) : (
            <ImageEditor {...editor} name={contactName} consent={consent} />
          )
        }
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
