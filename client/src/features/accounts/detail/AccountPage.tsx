import { LayoutDashboard, SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import * as z from 'zod'
import { managedAccountsApi } from '~contract/managed-accounts'
import { useApi } from '~portal/api/use-api'
import { hasStatus } from '~portal/lib/errors'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { useUrlState } from '~portal/lib/use-url-state'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { Tabs } from '~portal/ui/Tabs'
import { EmptyState, Loaded, shownData, Skeleton } from '~portal/ui/ViewState'
import { ActivityTab } from './ActivityTab'
import { DocumentsTab, RequestsTab } from './DocumentTabs'
import { OverviewTab } from './OverviewTab'
import { UsersTab } from './UsersTab'
import { WidgetsTab } from './WidgetsTab'

const TABS = [
  { value: 'overview', label: 'Overview' },
  { value: 'users', label: 'Users' },
  { value: 'requests', label: 'Requests' },
  { value: 'documents', label: 'Documents' },
  { value: 'widgets', label: 'Widgets' },
  { value: 'activity', label: 'Activity' },
] as const
const PANELS = {
  overview: OverviewTab,
  users: UsersTab,
  requests: RequestsTab,
  documents: DocumentsTab,
  widgets: WidgetsTab,
  activity: ActivityTab,
}
const view = z.object({ tab: z.enum(TABS.map(({ value }) => value)).catch('overview') })

const NOT_FOUND = (
  <Card>
    <EmptyState icon={SearchX} title="This account does not exist, or is outside your regions">
      Go back to the list to find another.
    </EmptyState>
  </Card>
)

export default function AccountPage(): ReactNode {
  const { clientId = '' } = useParams()
  const [{ tab }, update] = useUrlState(view)
  const query = useApi(managedAccountsApi.listManagedAccounts, { body: { clientAccountId: clientId } })
  // Found by its id, since a real host may ignore the filter and send every account.
  const account = shownData(query)?.accounts.find(({ id }) => id === clientId)
  const Panel = PANELS[tab]
  return (
    <Page
      title={account?.name ?? 'Portal account'}
      description={account && joined([account.mandateCode, account.service])}
      back={{ to: links.portalAccounts, label: 'Portal accounts' }}
      actions={
        account && (
          <ButtonLink icon={LayoutDashboard} to={links.dashboard(account.id)}>
            Visit client dashboard
          </ButtonLink>
        )
      }
    >
      {hasStatus(query.error, 403, 404) ? (
        NOT_FOUND
      ) : (
        <Loaded query={query} skeleton={<Skeleton height={480} />}>
          {() =>
            account ? (
              <Tabs label="Account" tabs={TABS} value={tab} onChange={(tab) => update({ tab })}>
                <Panel key={account.id} account={account} />
              </Tabs>
            ) : (
              NOT_FOUND
            )
          }
        </Loaded>
      )}
    </Page>
  )
}
