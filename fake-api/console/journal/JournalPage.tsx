import { Activity, Eye, Pencil, Zap } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import * as z from 'zod'
import { matchesSearch } from '~shared/text'
import { formatNumber, MISSING } from '~portal/lib/format'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Button, IconButton } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Muted, Toolbar } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import type { JournalEntry, JournalSummary } from '~workbench/protocol/schemas'
import { useChange, useSandbox, useSandboxRead } from '../control'
import { FaultDialog } from '../faults/FaultDialog'
import { Paged } from '../Paged'
import { Actions, Wide } from '../parts'
import { KeepRepliesButton } from '../traffic/UpstreamsCard'
import { CallDialog } from './CallDialog'
import { ExportHarButton } from './ExportHarButton'
import { hasFailed, Outcome } from './Outcome'
import { ReplayDialog } from './ReplayDialog'

const view = z.object({
  search: z.string().catch(''),
  show: z.enum(['', 'failed', 'injected', 'real']).catch(''),
  page: pageParam,
})
const SHOW = [
  { value: '', label: 'All calls' },
  { value: 'failed', label: 'Failed calls' },
  { value: 'injected', label: 'Injected faults' },
  { value: 'real', label: 'Real data' },
] as const
const IS_SHOWN: Record<z.output<typeof view>['show'], (call: JournalSummary) => unknown> = {
  '': () => true,
  failed: hasFailed,
  injected: ({ fault }) => fault,
  real: ({ upstream, replayedFrom }) => upstream ?? replayedFrom,
}

type OpenDialog = { kind: 'details' | 'fault'; call: JournalSummary } | { kind: 'replay'; call: JournalEntry }

const timeFormat = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' })
const nameOf = ({ endpoint, path }: JournalSummary): string => endpoint ?? path

export function JournalPage(): ReactNode {
  const { client } = useSandbox()
  const query = useSandboxRead('getJournal', { input: { brief: true }, live: true })
  const [{ search, show, page }, update] = useUrlState(view)
  const [dialog, setDialog] = useState<OpenDialog>()
  const close = (): void => setDialog(undefined)
  const clear = useChange(() => client.clearJournal())
  const edit = useChange(async ({ id }: JournalSummary) =>
    setDialog({ kind: 'replay', call: await client.operations.call('getJournalEntry', { entryId: id }) }),
  )

  const matches = (call: JournalSummary): boolean =>
    Boolean(IS_SHOWN[show](call)) &&
    matchesSearch(search, call.method, call.path, call.endpoint, call.email, String(call.status))
  const columns: Column<JournalSummary>[] = [
    {
      heading: 'Call',
      cell: (call) => (
        <>
          {call.endpoint ?? 'Unknown call'}
          <br />
          <Muted small>
            {call.method} {call.path}
          </Muted>
        </>
      ),
    },
    {
      heading: 'Outcome',
      cell: (call) => (
        <Wide>
          <Outcome call={call} />
        </Wide>
      ),
    },
    { heading: 'User', cell: ({ email }) => <Wide>{email ?? MISSING}</Wide> },
    { heading: 'Time', kind: 'short', cell: ({ at }) => timeFormat.format(new Date(at)) },
    { heading: 'Took', kind: 'figure', cell: ({ durationMs }) => `${formatNumber(durationMs)} ms` },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (call) => (
        <Actions>
          <IconButton label={`Edit and replay ${nameOf(call)}`} icon={Pencil} onPress={() => edit.run(call)} />
          <IconButton
            label={`Make ${nameOf(call)} fail`}
            icon={Zap}
            onPress={() => setDialog({ kind: 'fault', call })}
          />
          <Button
            variant="quiet"
            icon={Eye}
            aria-label={`Details of ${nameOf(call)}`}
            onPress={() => setDialog({ kind: 'details', call })}
          >
            Details
          </Button>
        </Actions>
      ),
    },
  ]
  const empty = (
    <EmptyState icon={Activity} title={search || show ? 'No call matches' : 'No calls yet'}>
      {search || show ? 'Try another filter.' : 'Open the portal, and its calls appear here as they happen.'}
    </EmptyState>
  )

  return (
    <Page
      title="Journal"
      description="The last 500 calls, live and newest first. Passwords, tokens and signatures are redacted."
      actions={
        <>
          <KeepRepliesButton />
          <ExportHarButton />
          <Button onPress={() => clear.run()} isPending={clear.isPending}>
            Clear the journal
          </Button>
        </>
      }
    >
      <Card flush>
        <Toolbar>
          <SearchInput
            label="Filter"
            placeholder="Endpoint, path, user or status"
            value={search}
            onChange={(value) => update({ search: value })}
          />
          <SelectInput label="Show" options={SHOW} value={show} onChange={(value) => update({ show: value })} />
        </Toolbar>
        <Loaded query={query} skeleton={<Skeleton height={320} inset />}>
          {(calls) => (
            <Paged rows={calls.filter(matches)} page={page} onPage={(value) => update({ page: value })}>
              {(rows) => (
                <DataTable label="Calls" columns={columns} rows={rows} rowKey={({ id }) => String(id)} empty={empty} />
              )}
            </Paged>
          )}
        </Loaded>
      </Card>
      {dialog?.kind === 'details' && (
        <CallDialog
          call={dialog.call}
          onFail={() => setDialog({ ...dialog, kind: 'fault' })}
          onEdit={(call) => setDialog({ kind: 'replay', call })}
          onClose={close}
        />
      )}
      {dialog?.kind === 'replay' && <ReplayDialog call={dialog.call} onClose={close} />}
      {dialog?.kind === 'fault' && (
        <FaultDialog
          match={dialog.call.endpoint ? { endpoint: dialog.call.endpoint } : { path: dialog.call.path }}
          onClose={close}
        />
      )}
    </Page>
  )
}
