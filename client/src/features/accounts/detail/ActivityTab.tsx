import type { ReactNode } from 'react'
import * as z from 'zod'
import { accountActivityApi, ACTIVITY_KINDS, type ActivityKind, type UserAction } from '~contract/account-activity'
import { calendarDate, searchTerm } from '~contract/common'
import type { ManagedAccount } from '~contract/managed-accounts'
import { call } from '~portal/api/call'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { type ExportColumn, fetchAllPages, type Gathering } from '~portal/lib/export/export-column'
import { formatInstant } from '~portal/lib/format'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Badge, type Tone } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { DateInput } from '~portal/ui/inputs/DateInput'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { Scoped } from '~portal/ui/Scoped'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { pageQuery, Pagination } from '~portal/ui/table/Pagination'
import { NameCell } from '~portal/domain/users/UserParts'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'

const view = z.object({
  search: searchTerm.catch(''),
  kind: z.enum(['', ...ACTIVITY_KINDS]).catch(''),
  dateFrom: calendarDate.catch(''),
  dateTo: calendarDate.catch(''),
  page: pageParam,
})

const KINDS: Record<ActivityKind, { label: string; tone: Tone }> = {
  SIGN_IN: { label: 'Sign-in', tone: 'neutral' },
  DOWNLOAD: { label: 'Download', tone: 'info' },
  SUBMISSION: { label: 'Submission', tone: 'positive' },
  STAFF_CHANGE: { label: 'Staff change', tone: 'warning' },
}
const lookOf = (kind: string): { label: string; tone: Tone } =>
  Object.hasOwn(KINDS, kind) ? KINDS[kind as ActivityKind] : { label: kind, tone: 'neutral' }
const KIND_OPTIONS = [
  { value: '' as const, label: 'All kinds' },
  ...ACTIVITY_KINDS.map((value) => ({ value, label: KINDS[value].label })),
]

const COLUMNS: Column<UserAction>[] = [
  { heading: 'What', kind: 'prose', cell: (row) => row.description },
  {
    heading: 'Kind',
    kind: 'short',
    cell: ({ kind }) => kind && <Badge tone={lookOf(kind).tone}>{lookOf(kind).label}</Badge>,
  },
  { heading: 'Who', isWide: true, cell: (row) => <NameCell name={row.userName} detail={row.userEmail} /> },
  { heading: 'When', kind: 'short', isWide: true, cell: (row) => formatInstant(row.occurredAt) },
]

const EXPORT_COLUMNS: ExportColumn<UserAction>[] = [
  { heading: 'When', type: 'instant', value: (row) => row.occurredAt },
  { heading: 'Kind', value: (row) => row.kind && lookOf(row.kind).label },
  { heading: 'What', value: (row) => row.description },
  { heading: 'Name', value: (row) => row.userName },
  { heading: 'E-mail address', value: (row) => row.userEmail },
]

/** The log shows times in the reader's time zone, so the filter's days begin and end there too. */
function localInstant(date: string, time: string): string | undefined {
  return date ? new Date(`${date}T${time}`).toISOString() : undefined
}

export function ActivityTab({ account }: { account: ManagedAccount }): ReactNode {
  const [{ page, ...filters }, update] = useUrlState(view)
  const { search, kind, dateFrom, dateTo } = filters
  const isBackwards = Boolean(dateFrom && dateTo) && dateFrom > dateTo
  const body = {
    clientAccountId: account.id,
    search,
    kind: kind || undefined,
    from: localInstant(dateFrom, '00:00'),
    until: localInstant(dateTo, '23:59:59.999'),
  }
  const log = useFilteredApi(
    accountActivityApi.listUserActions,
    isBackwards ? null : { body: { ...body, ...pageQuery(page) } },
    filters,
  )
  const everyMatch = (gathering: Gathering): Promise<UserAction[]> =>
    fetchAllPages(async ({ startFrom }) => {
      const { actions, total } = await call(accountActivityApi.listUserActions, { body: { ...body, startFrom } })
      return { rows: actions, total }
    }, gathering)

  return (
    <Scoped
      account={account}
      period={{ from: dateFrom, to: dateTo }}
      filters={{ Search: search, Kind: kind && KINDS[kind].label }}
    >
      <Card
        flush
        title="Activity log"
        description="Sign-ins, downloads, submissions and changes by staff, newest first."
        actions={<ExportMenu name="Activity" columns={EXPORT_COLUMNS} rows={everyMatch} />}
      >
        <Toolbar>
          <SearchInput
            label="Search"
            placeholder="Person or description"
            value={filters.search}
            onChange={(search) => update({ search })}
          />
          <SelectInput label="Kind" options={KIND_OPTIONS} value={filters.kind} onChange={(kind) => update({ kind })} />
          <DateInput label="From" value={filters.dateFrom} onChange={(dateFrom) => update({ dateFrom })} />
          <DateInput label="To" value={filters.dateTo} onChange={(dateTo) => update({ dateTo })} />
        </Toolbar>
        {isBackwards ? (
          <EmptyState title="The start date lies after the end date">Change one of them.</EmptyState>
        ) : (
          <Loaded query={log} skeleton={<Skeleton inset height={640} />}>
            {({ actions, total }) => (
              <>
                <DataTable
                  label="Activity"
                  columns={COLUMNS}
                  rows={actions}
                  allRows={everyMatch}
                  rowKey={(row) => String(row.id ?? `row ${actions.indexOf(row)}`)}
                  empty={<EmptyState title="No activity matches">Try other words, or fewer filters.</EmptyState>}
                />
                <Pagination page={page} total={total} rows={actions} onChange={(page) => update({ page })} />
              </>
            )}
          </Loaded>
        )}
      </Card>
    </Scoped>
  )
}
