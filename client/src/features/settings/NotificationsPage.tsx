import { BellOff } from 'lucide-react'
import { type ReactNode, use } from 'react'
import { type DocumentNotifications, type FundNotifications, settingsApi } from '~contract/settings'
import type { WidgetCode } from '~contract/widgets'
import { AccountContext } from '~portal/domain/accounts/account'
import { useViewer } from '~portal/domain/users/viewer'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { Muted } from '~portal/ui/Layout'
import { SettingsPage } from '~portal/domain/users/SettingsPage'
import { EmptyState } from '~portal/ui/ViewState'
import { SwitchGroup } from './SwitchGroup'

function DocumentSwitches(): ReactNode {
  return (
    <SwitchGroup<keyof DocumentNotifications>
      title="Documents"
      get={settingsApi.getNotifications}
      set={settingsApi.setNotification}
      main={{
        type: 'documentNotifications',
        label: 'Document notifications',
        hint: 'E-mails about new documents and requests',
      }}
      dependent={[
        { type: 'instantUpdates', label: 'Instant updates', hint: 'As soon as something is published or requested' },
        { type: 'monthlyUpdates', label: 'Monthly updates', hint: 'One overview of the past month' },
      ]}
    />
  )
}

function FundSwitches(): ReactNode {
  return (
    <SwitchGroup<keyof FundNotifications>
      title="Funds"
      get={settingsApi.getFundNotifications}
      set={settingsApi.setFundNotification}
      main={{
        type: 'fundNotifications',
        label: 'Fund notifications',
        hint: 'E-mails about new documents of your funds',
      }}
      dependent={[
        { type: 'fundFactsheets', label: 'Fact sheets', hint: 'With strategy briefs' },
        { type: 'fundCommentaries', label: 'Commentaries', hint: "The portfolio manager's view" },
        { type: 'fundReports', label: 'Reports', hint: 'Annual reports and periodic disclosures' },
        { type: 'fundLegalDocuments', label: 'Legal documents', hint: 'Prospectuses and key information documents' },
      ]}
    />
  )
}

export default function NotificationsPage(): ReactNode {
  const { email, isInternal } = useViewer()
  const account = use(AccountContext)
  // Without an account this is the page for staff, who have access to everything.
  const has = (code: WidgetCode): boolean => !account || account.widgets[code] !== undefined
  const hasDocuments = has('DOCUMENT_STORE') || has('PROCESS')
  const hasFunds = has('FUNDS_FAVORITES')
  return (
    <SettingsPage>
      {hasDocuments || hasFunds ? (
        <Muted>Notifications go to {email}. A change is saved at once, and holds for all your accounts.</Muted>
      ) : (
        <Card>
          <EmptyState icon={BellOff} title="There are no notifications for this account">
            They come with access to documents or funds. Your relationship manager can arrange that.
          </EmptyState>
        </Card>
      )}
      {isInternal && (
        <Alert>
          As an employee, you get instant updates about the submissions of clients whose deal captain you are. Monthly
          updates and fund notifications are sent to client users only.
        </Alert>
      )}
      {hasDocuments && <DocumentSwitches />}
      {hasFunds && <FundSwitches />}
    </SettingsPage>
  )
}
