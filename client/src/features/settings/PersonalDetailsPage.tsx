import { type ReactNode, use } from 'react'
import { accountsApi } from '~contract/accounts'
import { REGIONS } from '~contract/common'
import { settingsApi } from '~contract/settings'
import { AccountContext, type CurrentAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { useEditAvatar } from '~portal/domain/users/use-avatar'
import { useViewer } from '~portal/domain/users/viewer'
import { ROLE_DESCRIPTIONS, userType } from '~portal/domain/users/user-labels'
import { Card } from '~portal/ui/Card'
import { Facts } from '~portal/ui/Figure'
import { ImageEditor } from '~portal/ui/image/ImageEditor'
import { SettingsPage } from '~portal/domain/users/SettingsPage'
import { Loaded, Skeleton } from '~portal/ui/ViewState'

const CONSENT =
  'I agree that my picture is stored in the portal and shown to the people I work with there. I can withdraw this at any time by removing the picture.'

function AccountAccess({ account }: { account: CurrentAccount }): ReactNode {
  const standing = useApi(settingsApi.getAccountUser, { body: { clientAccountId: account.id } })
  return (
    <Card title="Your access">
      <Loaded query={standing} skeleton={<Skeleton height={60} />}>
        {({ externalRole }) => (
          <Facts
            items={[
              { label: 'Account', value: account.name },
              { label: 'Mandate code', value: account.mandateCode },
              {
                label: 'Role',
                value: externalRole ?? 'Visiting as staff',
                note: externalRole && ROLE_DESCRIPTIONS[externalRole],
              },
            ]}
          />
        )}
      </Loaded>
    </Card>
  )
}

export default function PersonalDetailsPage(): ReactNode {
  const viewer = useViewer()
  const account = use(AccountContext)
  const picture = useApi(accountsApi.getOwnAvatar, {})
  const editor = useEditAvatar(viewer.userId, picture.data?.avatar)
  const staffFacts = [
    { label: 'Type', value: userType(viewer) },
    {
      label: 'Regions',
      value: viewer.regions.length === REGIONS.length ? 'All regions' : viewer.regions.join(', ') || null,
    },
  ]
  return (
    <SettingsPage>
      <Card
        title="Personal details"
        description={`To have these corrected, contact ${viewer.isInternal ? 'an admin' : 'your relationship manager'}.`}
      >
        <Facts
          items={[
            { label: 'Name', value: viewer.fullName },
            { label: 'E-mail address', value: viewer.email },
            { label: 'Job title', value: viewer.jobTitle },
            { label: 'Phone', value: viewer.phone },
            ...(viewer.isStaff ? staffFacts : []),
          ]}
        />
      </Card>
      <Card title="Profile picture" description="Without a picture, your initials are shown.">
        <Loaded query={picture} skeleton={<Skeleton height={96} />}>
          {() => <ImageEditor {...editor} name={viewer.fullName} consent={CONSENT} />}
        </Loaded>
      </Card>
      {account && <AccountAccess account={account} />}
    </SettingsPage>
  )
}
