import { LayoutDashboard } from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import type { WidgetCode } from '../../../contract/widgets'
import { useAccount } from '../../domain/accounts/account'
import { Card } from '../../ui/Card'
import { Page } from '../../ui/Page'
import { EmptyState } from '../../ui/ViewState'
import styles from './Dashboard.module.css'
import { WidgetCard } from './WidgetCard'

/** Each widget's card body, in the order in which they are shown. */
export type Cards = Record<WidgetCode, ComponentType>

export function Dashboard({ cards }: { cards: Cards }): ReactNode {
  const { name, mandateCode, widgets } = useAccount()
  const shown = (Object.entries(cards) as [WidgetCode, ComponentType][]).filter(([code]) => widgets[code])
  return (
    <Page title="Dashboard" description={`${name} · Mandate ${mandateCode}`}>
      {shown.length === 0 ? (
        <Card>
          <EmptyState icon={LayoutDashboard} title="Your dashboard is not set up yet">
            Ask your relationship manager to switch on the overviews that you need.
          </EmptyState>
        </Card>
      ) : (
        <div className={styles.cards}>
          {shown.map(([code, Body]) => (
            <WidgetCard key={code} code={code}>
              <Body />
            </WidgetCard>
          ))}
        </div>
      )}
    </Page>
  )
}
