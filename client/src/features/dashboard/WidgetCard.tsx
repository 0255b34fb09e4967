import { ChevronRight, EyeOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { Link } from 'react-router-dom'
import type { WidgetCode } from '../../../contract/widgets'
import { useAccount } from '../../domain/accounts/account'
import { widgetLink, WIDGETS } from '../../domain/widgets/widgets'
import { Badge } from '../../ui/Badge'
import { Card } from '../../ui/Card'
import { ErrorState } from '../../ui/ViewState'
import { WIDGET_ICONS } from '../../domain/widgets/widget-icons'
import styles from './Dashboard.module.css'

export function WidgetCard({ code, children }: { code: WidgetCode; children: ReactNode }): ReactNode {
  const account = useAccount()
  const Icon = WIDGET_ICONS[code]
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
          {children}
        </ErrorBoundary>
      </div>
    </Card>
  )
}
