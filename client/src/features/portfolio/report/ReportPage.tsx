import clsx from 'clsx'
import { CalendarOff, Printer } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ReportBasis } from '~contract/portfolio/common'
import { type ReportWidget, WIDGETS } from '~contract/widgets'
import { useAccount } from '~portal/domain/accounts/account'
import { useWidgetTable } from '~portal/domain/widgets/widget-table'
import { errorMessage, hasStatus, NotConnectedError } from '~portal/lib/errors'
import { formatDate, formatMonth } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { useIsAnyOutdated } from '~portal/lib/outdated-views'
import { printPage, useRunningTitle } from '~portal/lib/print'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState, type Loadable, Loaded, Skeleton } from '~portal/ui/ViewState'
import { useAsOf, whyNotOf } from './as-of'
import { AsOfPicker } from './AsOfPicker'
import styles from './Report.module.css'
import { ReportBody } from './ReportBody'
import { REPORTS } from './reports'

interface ReportPageProps<Report> {
  widget: ReportWidget
  query: Loadable<{ report: Report | null }>
  /** Those beside the date. They stay when a load fails, so that a choice which the server refuses can be undone. */
  controls?: ReactNode
  children: (report: Report) => ReactNode
}

export function ReportPage<Report extends ReportBasis>({
  widget,
  query,
  controls,
  children,
}: ReportPageProps<Report>): ReactNode {
  const { name } = useAccount()
  const { title } = WIDGETS[widget]
  const { icon } = useWidgetTable()[widget]
  const { asOf, setAsOf } = useAsOf()
  const isAnyOutdated = useIsAnyOutdated()
  const answer = query.error || query.isOutdated ? undefined : query.data?.report
  const shown = answer && !whyNotOf(asOf, answer) ? answer : undefined
  const hasChoices = !(query.error instanceof NotConnectedError) && (answer !== null || asOf !== undefined)
  const date = shown?.asOf && `As of ${formatDate(shown.asOf)}`
  useRunningTitle(joined([title, name, date]))
  const showLatest = asOf && <Button onPress={() => setAsOf(undefined)}>Show the latest</Button>

  function body(report: Report | null): ReactNode {
    if (!report) {
      return (
        <Card>
          <EmptyState icon={icon} title={REPORTS[widget].nothing} action={showLatest}>
            {asOf && `This holds for the end of ${formatMonth(asOf)}. `}If you expected figures here, please contact
            your relationship manager.
          </EmptyState>
        </Card>
      )
    }
    // An earlier answer is marked as such, and holds the layout until the new one has come.
    const whyNot = !query.isOutdated && whyNotOf(asOf, report)
    return whyNot ? (
      <Card>
        <EmptyState icon={CalendarOff} title={`No figures for ${formatMonth(asOf)}`} action={showLatest}>
          {whyNot}
        </EmptyState>
      </Card>
    ) : (
      <ReportBody widget={widget} report={report}>
        {children(report)}
      </ReportBody>
    )
  }

  return (
    <Page
      title={title}
      description={
        // Paper has all of this from the masthead and `Scoped`.
        <span className="screen-only">
          {joined([name, REPORTS[widget].book, date, shown && `Amounts in ${shown.currency}`])}
        </span>
      }
      actions={
        <Button icon={Printer} className="screen-only" isDisabled={!shown || isAnyOutdated} onPress={printPage}>
          Print
        </Button>
      }
    >
      {hasChoices && (
        <div className={clsx(styles.controls, 'screen-only')}>
          <AsOfPicker history={query.data?.report?.history} />
          {controls}
        </div>
      )}
      {hasStatus(query.error, 400) && (controls || asOf) ? (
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
