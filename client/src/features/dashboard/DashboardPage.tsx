import { LayoutDashboard } from 'lucide-react'
import type { ReactNode } from 'react'
import { WIDGET_CODES } from '~contract/widgets'
import { useAccount } from '~portal/domain/accounts/account'
import { useWidgetTable } from '~portal/domain/widgets/widget-table'
import { joined } from '~portal/lib/labels'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState } from '~portal/ui/ViewState'
import styles from './Dashboard.module.css'
import { WidgetCard } from './WidgetCard'

export default function DashboardPage(): ReactNode {
  const { name, mandateCode, widgets } = useAccount()
  const table = useWidgetTable()
  const shown = WIDGET_CODES.filter((code) => widgets[code]).sort((a, b) => table[a].cardPlace - table[b].cardPlace)
  return (
    <Page title="Dashboard" description={joined([name, mandateCode && `Mandate ${mandateCode}`])}>
      {shown.length === 0 ? (
        <Card>
          <EmptyState icon={LayoutDashboard} title="Your dashboard is not set up yet">
            Ask your relationship manager to switch on the overviews that you need.
          </EmptyState>
        </Card>
      ) : (
        <div className={styles.cards}>
          {shown.map((code) => (
            <WidgetCard key={code} code={code} />
          ))}
        </div>
      )}
    </Page>
  )
}
