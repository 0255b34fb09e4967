import { BellRing, FileQuestion, Files } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import type { AccountChoice } from '~contract/accounts'
import type { DocumentSummary } from '~contract/documents'
import { isAwaited } from '~contract/submissions'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { regionOptions, useManagedAccounts } from '~portal/domain/accounts/managed-accounts'
import { RequestLines } from '~portal/domain/requests/RequestLines'
import { queueOf, useAllRequests } from '~portal/domain/requests/requests'
import { useReminders } from '~portal/domain/requests/use-reminders'
import { NameCell } from '~portal/domain/users/UserParts'
import { useViewer } from '~portal/domain/users/viewer'
import { countOf, formatNumber } from '~portal/lib/format'
import { useKeptState } from '~portal/lib/kept-input'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { useUrlState } from '~portal/lib/use-url-state'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { FoldedFilters } from '~portal/ui/FoldedFilters'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Row, Toolbar } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { Scoped } from '~portal/ui/Scoped'
import type { Column } from '~portal/ui/table/column'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from '../DocumentManagement.module.css'
import { EXPORT_COLUMNS, STATE_OPTIONS, track, type TrackedAccount, view as viewSchema, type View } from './view'

/** Up to so many titles each get a column, as in a KYC round. With more, an account's requests are listed. */
const MOST_TITLE_COLUMNS = 5

function columnsFor(requests: DocumentSummary[]): Column<TrackedAccount>[] {
  const queue = queueOf(requests)
  const titles = [...new Set(requests.map(({ title }) => title))]
  const account: Column<TrackedAccount> = {
    heading: 'Portal account',
    kind: 'prose',
    cell: ({ account: { name, mandateCode, region } }) => (
      <NameCell name={name} detail={joined([mandateCode, region])} />
    ),
  }
  if (titles.length > MOST_TITLE_COLUMNS) {
    const cell = (row: TrackedAccount): ReactNode => <RequestLines requests={row.requests} queue={queue} />
    return [account, { heading: 'Requests and their wait', kind: 'prose', isWide: true, cell }]
  }
  const ofTitle = (heading: string): Column<TrackedAccount> => ({
    heading,
    kind: 'prose',
    isWide: true,
    cell(row) {
      const asked = row.requests.filter(({ title }) => title === heading)
      return asked.length > 0 ? <RequestLines isUnderTitle requests={asked} queue={queue} /> : null
    },
  })
  return [account, ...titles.sort().map(ofTitle)]
}

function Tracker({ all, accounts }: { all: DocumentSummary[]; accounts: AccountChoice[] }): ReactNode {
  const [{ page, search, state, region }, update] = useUrlState(viewSchema)
  const [selected, setSelected] = useKeptState<string[]>('selected accounts', [])
  const { remind, panel } = useReminders(() => setSelected([]))
  const rows = useMemo(() => track(all, accounts, { search, state, region }), [all, accounts, search, state, region])
  const requests = rows.flatMap((row) => row.requests)
  const lines = rows.flatMap(({ account, requests }) => requests.map((request) => ({ account, request })))

  // An account that a filter hides is not reminded, and a selection that is all hidden never means everyone.
  const keys = new Set(selected)
  const reminded = rows.filter(
    ({ account, canBeReminded }) => canBeReminded && (keys.size === 0 || keys.has(account.id)),
  )
  const hasFilters = Boolean(search || state || region)
  const empty = hasFilters ? (
    <EmptyState
      title="No request matches"
      action={<Button onPress={() => update({ search: '', state: '', region: '' })}>Clear filters</Button>}
    >
      Try other words, or fewer filters.
    </EmptyState>
  ) : (
    <EmptyState title="Nothing has been requested">Request a document when you need one from a client.</EmptyState>
  )
  const status = state && STATE_OPTIONS.find(({ value }) => value === state)?.label
  return (
    <Scoped filters={{ Search: search, Status: status, Region: region }}>
      {panel}
      <Card flush>
        <Toolbar>
          <SearchInput
            label="Search"
            placeholder="Title or account"
            value={search}
            onChange={(search) => update({ search })}
          />
          <FoldedFilters inUse={[state, region].filter(Boolean).length}>
            <SelectInput label="Status" options={STATE_OPTIONS} value={state} onChange={(state) => update({ state })} />
            <SelectInput
              label="Region"
              options={regionOptions(accounts)}
              value={region}
              onChange={(region) => update({ region: region as View['region'] })}
            />
          </FoldedFilters>
        </Toolbar>
        <div className={styles.selectionBar} data-active={keys.size > 0}>
          <Row>
            <span role="status">
              {keys.size > 0 ? (
                <strong>{formatNumber(keys.size)} selected</strong>
              ) : (
                `${countOf(requests.length, 'request')} to ${countOf(rows.length, 'account')}, ${formatNumber(requests.filter(isAwaited).length)} open`
              )}
            </span>
            {keys.size > 0 && (
              <Button variant="quiet" onPress={() => setSelected([])}>
                Clear selection
              </Button>
            )}
          </Row>
          <Row>
            <ExportMenu name="Request tracker" columns={EXPORT_COLUMNS} rows={withLeftOut(lines, leftOut(all))} />
            <Button
              variant="primary"
              icon={BellRing}
              isDisabled={reminded.length === 0}
              onPress={() => remind(reminded.map(({ account }) => account))}
            >
              Remind {keys.size === 0 && reminded.length > 2 && 'all '}
              {countOf(reminded.length, 'account')}
            </Button>
          </Row>
        </div>
        <PagedTable
          label="Requests by account"
          columns={columnsFor(requests)}
          rows={rows}
          rowKey={({ account }) => account.id}
          selection={{ keys, onChange: (next) => setSelected([...next]), describe: ({ account }) => account.name }}
          page={page}
          onPage={(page) => update({ page })}
          empty={empty}
        />
      </Card>
    </Scoped>
  )
}

export default function RequestTrackerPage(): ReactNode {
  const { isAdmin } = useViewer()
  const [requests, managed] = [useAllRequests(), useManagedAccounts()]
  const skeleton = <Skeleton height={640} />
  const actions = (
    <>
      <ButtonLink icon={FileQuestion} to={links.addRequest()}>
        Request a document
      </ButtonLink>
      {isAdmin && (
        <ButtonLink icon={Files} to={links.addBulkKycDocument}>
          Bulk KYC request
        </ButtonLink>
      )}
    </>
  )
  return (
    <Page
      title="Request tracker"
      description="What each account has been asked for, the longest wait first."
      actions={actions}
    >
      <Loaded query={managed} skeleton={skeleton}>
        {({ accounts }) => (
          <Loaded query={requests} skeleton={skeleton}>
            {(all) => <Tracker all={all} accounts={accounts} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  )
}
