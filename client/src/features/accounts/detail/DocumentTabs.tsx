import { BellRing, EyeOff, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import * as z from 'zod'
import { documentsApi, type DocumentSummary } from '~contract/documents'
import type { ManagedAccount } from '~contract/managed-accounts'
import { isAwaited } from '~contract/submissions'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { fetchAllDocuments, useAllDocuments } from '~portal/domain/documents/all-documents'
import { AvailabilityBadge, categoryNames, DocumentMarks, StateBadge } from '~portal/domain/documents/DocumentBadges'
import { daysWaiting, describeWait, queueOf } from '~portal/domain/requests/requests'
import { useReminders } from '~portal/domain/requests/use-reminders'
import { largestFirst } from '~portal/lib/arithmetic'
import { hasStatus } from '~portal/lib/errors'
import { formatDate, formatInstant } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Row, Stack } from '~portal/ui/Layout'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { pageQuery, Pagination } from '~portal/ui/table/Pagination'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'

const view = z.object({ page: pageParam })
const rowKey = ({ documentId }: DocumentSummary): string => documentId

const REFUSED = (
  <EmptyState icon={EyeOff} title="The server does not list this account's documents">
    It does so once the Documents or the process widget is on. Until then its users see none either.
  </EmptyState>
)

function titleColumn(linkState?: unknown): Column<DocumentSummary> {
  return {
    heading: 'Title',
    kind: 'prose',
    cell: (row) => (
      <Row>
        <Link to={links.documentInfo(row.documentId)} state={linkState}>
          {row.title}
        </Link>
        <DocumentMarks {...row} />
        <AvailabilityBadge {...row} />
      </Row>
    ),
  }
}

const REQUEST_COLUMNS: Column<DocumentSummary>[] = [
  { heading: 'Status', kind: 'short', cell: ({ state }) => <StateBadge state={state} /> },
  { heading: 'Waiting', kind: 'short', cell: (row) => describeWait(daysWaiting(row)) ?? null },
  { heading: 'Updated', kind: 'short', cell: (row) => formatInstant(row.updatedDate) },
]

export function RequestsTab({ account }: { account: ManagedAccount }): ReactNode {
  const [{ page }, update] = useUrlState(view)
  const requests = useAllDocuments({ query: { type: 'DOCUMENT_REQUEST' }, body: { clientAccountId: account.id } })
  const { remind, panel } = useReminders()
  const actions = (
    <>
      {requests.data?.some(isAwaited) && (
        <Button icon={BellRing} onPress={() => remind([account])}>
          Remind
        </Button>
      )}
      <ButtonLink variant="primary" icon={Plus} to={links.addRequest(account.id)}>
        Request a document
      </ButtonLink>
    </>
  )
  const table = (all: DocumentSummary[]): ReactNode => {
    const rows = all.toSorted((a, b) => largestFirst(daysWaiting(a), daysWaiting(b)))
    return (
      <PagedTable
        label="Requests"
        columns={[titleColumn(queueOf(rows)), ...REQUEST_COLUMNS]}
        rows={rows}
        rowKey={rowKey}
        page={page}
        onPage={(page) => update({ page })}
        empty={<EmptyState title="Nothing has been requested">Request a document when you need one.</EmptyState>}
      />
    )
  }
  return (
    <Stack gap={5}>
      {panel}
      <Card flush title="Requests" description="The longest wait first." actions={actions}>
        {hasStatus(requests.error, 403) ? (
          REFUSED
        ) : (
          <Loaded query={requests} skeleton={<Skeleton inset height={360} />}>
            {table}
          </Loaded>
        )}
      </Card>
    </Stack>
  )
}

const DOCUMENT_COLUMNS: Column<DocumentSummary>[] = [
  titleColumn(),
  { heading: 'For', kind: 'short', cell: ({ clientId }) => (clientId ? 'This account' : 'General') },
  { heading: 'Category', cell: categoryNames },
  { heading: 'Published', kind: 'short', cell: (row) => formatDate(row.publicationDate) },
]

export function DocumentsTab({ account }: { account: ManagedAccount }): ReactNode {
  const [{ page }, update] = useUrlState(view)
  const request = { query: { type: 'DOCUMENT', ...pageQuery(page) }, body: { clientAccountId: account.id } } as const
  const list = useFilteredApi(documentsApi.listDocuments, request)
  const actions = (
    <ButtonLink variant="primary" icon={Plus} to={links.addClientDocument(account.id)}>
      Add client document
    </ButtonLink>
  )
  return (
    <Card flush title="Documents" description="All that this account receives, newest first." actions={actions}>
      {hasStatus(list.error, 403) ? (
        REFUSED
      ) : (
        <Loaded query={list} skeleton={<Skeleton inset height={640} />}>
          {({ documents, total }) => (
            <>
              <DataTable
                label="Documents"
                columns={DOCUMENT_COLUMNS}
                rows={documents}
                allRows={(gathering) => fetchAllDocuments(request, gathering)}
                rowKey={rowKey}
                empty={
                  <EmptyState title={MESSAGES.noDocuments}>Add a document to share it with this client.</EmptyState>
                }
              />
              <Pagination page={page} total={total} rows={documents} onChange={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      )}
    </Card>
  )
}
