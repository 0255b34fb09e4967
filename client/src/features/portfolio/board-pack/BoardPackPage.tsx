import { CalendarOff, Printer } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { REPORT_WIDGETS, type ReportWidget, WIDGETS } from '~contract/widgets'
import { useAccount } from '~portal/domain/accounts/account'
import { errorMessage, hasStatus, NotConnectedError } from '~portal/lib/errors'
import { printPage } from '~portal/lib/print'
import { useUrlState } from '~portal/lib/use-url-state'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { EmptyState, ErrorState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { useAsOf, whyNotOf } from '../report/as-of'
import { AsOfPicker } from '../report/AsOfPicker'
import { monthOf } from '../report/months'
import { ReportBody } from '../report/ReportBody'
import { REPORTS } from '../report/reports'
import styles from './BoardPack.module.css'
import { type Chapter, type Omission, Pack } from './Pack'
import { type Section, useSections } from './use-sections'

/** The sections that are unticked, so that an address without them has all. */
const view = z.object({ without: z.string().catch('') })

const isLoading = ({ report, query }: Section): boolean => report === undefined && !query.error
const hasFailed = ({ report, query }: Section): boolean => report === undefined && Boolean(query.error)

/** Each section that has loaded or failed is either a chapter or an omission, so none goes unmentioned. */
function outcomeOf(section: Section, title: string, month: string | undefined): Chapter | Omission {
  const { widget, query, report, parts } = section
  if (report === undefined) return { title, reason: 'It could not be loaded.', isFailure: true }
  if (report === null) return { title, reason: `${REPORTS[widget].nothing}.` }
  const reason = whyNotOf(month, report)
  if (reason) return { title, reason }
  const body = (
    <ReportBody widget={widget} report={report}>
      {parts}
    </ReportBody>
  )
  return { id: `pack-${widget}`, title, body: <Loaded query={query}>{() => body}</Loaded> }
}

function Failures({ failed, titleOf }: { failed: Section[]; titleOf: (widget: ReportWidget) => string }): ReactNode {
  const error = failed[0]?.query.error
  // Trying again would not help: it is the date that has to change.
  if (failed.every(({ query }) => hasStatus(query.error, 400))) {
    return (
      <Alert tone="negative" title="Please change your selection">
        {errorMessage(error)}
      </Alert>
    )
  }
  return (
    <Card>
      <ErrorState
        error={error}
        onRetry={() => failed.forEach(({ query }) => void query.mutate())}
        isRetrying={failed.some(({ query }) => query.isValidating)}
      />
      {!(error instanceof NotConnectedError) && (
        <p className={styles.advice}>
          Not loaded: {failed.map(({ widget }) => titleOf(widget)).join(', ')}. Try again, or untick what you can do
          without.
        </p>
      )}
    </Card>
  )
}

export default function BoardPackPage(): ReactNode {
  const { name, widgets } = useAccount()
  const { asOf } = useAsOf()
  const [{ without }, update] = useUrlState(view)
  const offered = REPORT_WIDGETS.filter((widget) => widgets[widget])
  const chosen = offered.filter((widget) => !without.split(',').includes(widget))
  const toggle = (widget: ReportWidget): void =>
    update({ without: offered.filter((other) => chosen.includes(other) === (other === widget)).join() })
  const titleOf = (widget: ReportWidget): string =>
    `${WIDGETS[widget].title}${widgets[widget]?.internalOnly ? ' (internal)' : ''}`

  const sections = useSections(chosen, asOf)
  const reports = sections.flatMap(({ report }) => report ?? [])
  // A host may close one report later than another. The pack has one date all the same.
  const month = asOf ?? reports.map(monthOf).find(Boolean)
  const outcomes = new Map(
    sections
      .filter((section) => !isLoading(section))
      .map((section) => [section.widget, outcomeOf(section, titleOf(section.widget), month)]),
  )
  const chapters = [...outcomes.values()].filter((outcome) => 'body' in outcome)
  const omissions = [...outcomes.values()].filter((outcome) => 'reason' in outcome)
  const failed = sections.filter(hasFailed)
  const isReady = !sections.some(isLoading)

  function hintOf(widget: ReportWidget): string | undefined {
    const outcome = outcomes.get(widget)
    if (!outcome) return chosen.includes(widget) ? 'Loading' : undefined
    if ('reason' in outcome) return outcome.isFailure ? 'Not loaded' : 'No figures for this date'
  }

  return (
    <Page
      title="Board pack"
      description={`${name} · The reports that you choose, in one document`}
      actions={
        <Button
          variant="primary"
          icon={Printer}
          isDisabled={!isReady || failed.length > 0 || chapters.length === 0}
          onPress={printPage}
        >
          Print or save as PDF
        </Button>
      }
    >
      <div className="screen-only">
        <Card>
          <Stack>
            <AsOfPicker history={reports.find(({ history }) => history)?.history} />
            <fieldset className={styles.sections}>
              <legend>Sections</legend>
              {offered.map((widget) => (
                <CheckboxInput
                  key={widget}
                  label={titleOf(widget)}
                  hint={hintOf(widget)}
                  value={chosen.includes(widget)}
                  onChange={() => toggle(widget)}
                />
              ))}
            </fieldset>
          </Stack>
        </Card>
      </div>
      {failed.length > 0 && <Failures failed={failed} titleOf={titleOf} />}
      {!isReady && (
        <>
          <p className={styles.unready}>The board pack is still loading. Print it again when it is there.</p>
          <Skeleton height={720} />
        </>
      )}
      {isReady && chapters.length > 0 && <Pack {...{ month, chapters, omissions }} />}
      {isReady && chapters.length === 0 && failed.length === 0 && (
        <Card>
          <EmptyState icon={CalendarOff} title="There is nothing to put in the pack">
            {chosen.length === 0
              ? 'Tick the sections that you need.'
              : 'None of these sections has figures for this date.'}
          </EmptyState>
        </Card>
      )}
    </Page>
  )
}
