import clsx from 'clsx'
import { LayoutDashboard } from 'lucide-react'
import type { ReactNode } from 'react'
import { WIDGET_CODES, type WidgetCode } from '~contract/widgets'
import { useAccount } from '~portal/domain/accounts/account'
import { useWidgetTable } from '~portal/domain/widgets/widget-table'
import { joined } from '~portal/lib/labels'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState } from '~portal/ui/ViewState'
import styles from './Dashboard.module.css'
import { WaitingCard } from './WaitingCard'
import { WidgetCard } from './WidgetCard'

function Cards({ codes, className }: { codes: WidgetCode[]; className?: string }): ReactNode {
  return (
    codes.length > 0 && (
      <div className={clsx(styles.cards, className)}>
        {codes.map((code) => (
          <WidgetCard key={code} code={code} />
        ))}
      </div>
    )
  )
}

export default function DashboardPage(): ReactNode {
  const { name, mandateCode, widgets } = useAccount()
  const table = useWidgetTable()
  const shown = WIDGET_CODES.filter((code) => widgets[code]).sort((a, b) => table[a].cardPlace - table[b].cardPlace)
  const valueReturnAndCoverage: WidgetCode[] = [
    widgets.ASSET_MIX_IBOR ? 'ASSET_MIX_IBOR' : 'ASSET_MIX',
    'PERFORMANCE',
    'COVERAGE_RATIO',
  ]
  const leading = valueReturnAndCoverage.filter((code) => widgets[code])
  return (
    <Page title="Dashboard" description={joined([name, mandateCode && `Mandate ${mandateCode}`])}>
      <div className={styles.dashboard}>
        <WaitingCard />
        <Cards codes={leading} className={styles.leading} />
        <Cards codes={shown.filter((code) => !leading.includes(code))} className={styles.others} />
        {shown.length === 0 && (
          <Card>
            <EmptyState icon={LayoutDashboard} title="Your dashboard is not set up yet">
              Ask your relationship manager to switch on the overviews that you need.
            </EmptyState>
          </Card>
        )}
      </div>
    </Page>
  )
}
