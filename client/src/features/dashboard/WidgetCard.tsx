import { ChevronRight, EyeOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { Link } from 'react-router-dom'
import { type WidgetCode, WIDGETS } from '~contract/widgets'
import { widgetLink } from '~shared/widgets'
import { useAccount } from '~portal/domain/accounts/account'
import { CARD_SKELETON } from '~portal/domain/widgets/Glance'
import { useWidgetTable } from '~portal/domain/widgets/widget-table'
import { useModule } from '~portal/lib/use-module'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { ErrorState, Loaded } from '~portal/ui/ViewState'
import styles from './Dashboard.module.css'

export function WidgetCard({ code }: { code: WidgetCode }): ReactNode {
  const account = useAccount()
  const { icon: Icon, card } = useWidgetTable()[code]
  const body = useModule(card)
  const title = (
    <Link to={widgetLink(code, account.id)} className={styles.title}>
      <Icon size={18} aria-hidden />
      {WIDGETS[code].title}
      <ChevronRight size={16} aria-hidden className="screen-only" />
    </Link>
  )
  return (
    <Card
      title={title}
      actions={
        account.widgets[code]?.internalOnly && (
          <Badge tone="warning" icon={EyeOff}>
            Internal only
          </Badge>
        )
      }
    >
      <div className={styles.body}>
        {/* A card that fails to render leaves the others working. */}
        <ErrorBoundary
          fallbackRender={({ error, resetErrorBoundary }) => <ErrorState error={error} onRetry={resetErrorBoundary} />}
        >
          <Loaded query={body} skeleton={CARD_SKELETON}>
            {(Body) => <Body />}
          </Loaded>
        </ErrorBoundary>
      </div>
    </Card>
  )
}
