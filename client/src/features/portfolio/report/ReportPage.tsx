import clsx from 'clsx'
import { Info, Printer } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ReportBasis } from '~contract/portfolio/common'
import type { WidgetCode } from '~contract/widgets'
import { useAccount } from '~portal/domain/accounts/account'
import { useWidgetTable } from '~portal/domain/widgets/widget-table'
import { errorMessage, hasStatus, NotConnectedError } from '~portal/lib/errors'
import { formatDate } from '~portal/lib/format'
import { useIsAnyOutdated } from '~portal/lib/outdated-views'
import { printPage } from '~portal/lib/print'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { Scoped } from '~portal/ui/Scoped'
import { EmptyState, type Loadable, Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from './Report.module.css'

interface ReportPageProps<Report> {
  widget: WidgetCode
  query: Loadable<{ report: Report | null }>
  /** The title of the empty state. */
  nothing: string
  /** Which book the figures are from, where there is a choice. */
  book?: string
  /** How to read the page. */
  reading: ReactNode
  /** They stay when a load fails, so that a choice which the server refuses can be undone. */
  controls?: ReactNode
  children: (report: Report) => ReactNode
}

export function ReportPage<Report extends ReportBasis>({
  widget,
  query,
  nothing,
  book,
  reading,
  controls,
  children,
}: ReportPageProps<Report>): ReactNode {
  const { name } = useAccount()
  const { title, icon } = useWidgetTable()[widget]
  const shown = query.error || query.isOutdated ? undefined : query.data?.report
  const isAnyOutdated = useIsAnyOutdated()
  const body = (report: Report | null): ReactNode =>
    report ? (
      <div className={styles.report}>
        <Scoped book={book} currency={report.currency} asOf={report.asOf}>
          {children(report)}
        </Scoped>
        <p className={styles.reading}>
          <Info size={16} aria-hidden />
          <span>
            <strong>How to read this.</strong> {reading}
          </span>
        </p>
      </div>
    ) : (
      <Card>
        <EmptyState icon={icon} title={nothing}>
          If you expected figures here, please contact your relationship manager.
        </EmptyState>
      </Card>
    )
  return (
    <Page
      title={title}
      description={
        // Paper has all of this from `Scoped`.
        <span className="screen-only">
          {shown ? `${name} · As of ${formatDate(shown.asOf)} · Amounts in ${shown.currency}` : name}
        </span>
      }
      actions={
        <Button icon={Printer} className="screen-only" isDisabled={!shown || isAnyOutdated} onPress={printPage}>
          Print
        </Button>
      }
    >
      {controls && shown !== null && !(query.error instanceof NotConnectedError) && (
        <div className={clsx(styles.controls, 'screen-only')}>{controls}</div>
      )}
      {controls && hasStatus(query.error, 400) ? (
        // Trying again would not help: it is the choice that has to change.
        <Alert tone="negative" title="Please change your selection">
          {errorMessage(query.error)}
        </Alert>
      ) : (
        <Loaded query={query} skeleton={<Skeleton height={720} />}>
          {({ report }) => body(report)}
        </Loaded>
      )}
    </Page>
  )
}
