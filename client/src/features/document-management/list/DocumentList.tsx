import { type ReactNode, useState } from 'react'
import { documentsApi, type DocumentSummary } from '~contract/documents'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccountName } from '~portal/domain/accounts/use-account-name'
import { fetchAllDocuments } from '~portal/domain/documents/all-documents'
import { DOCUMENT_STATE_LOOKS } from '~portal/domain/documents/DocumentBadges'
import { useDeleteDocuments } from '~portal/domain/documents/use-delete-documents'
import { useFilterScope } from '~portal/domain/documents/use-filter-scope'
import { useViewer } from '~portal/domain/users/viewer'
import { hasStatus } from '~portal/lib/errors'
import type { AllRows } from '~portal/lib/export/export-column'
import { recoverFocus } from '~portal/lib/focus-heading'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Scoped } from '~portal/ui/Scoped'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { pageQuery, Pagination } from '~portal/ui/table/Pagination'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { KINDS } from '../labels'
import { type ListRequest } from '../queries'
import { exportColumns, tableColumns } from './columns'
import { Filters } from './Filters'
import { SelectionBar } from './SelectionBar'
import { hasAccount, NO_FILTERS, view as viewSchema, type ViewProps } from './view'

/** One tab. Its selection lasts across pages and searches. */
export function DocumentList({ view, update }: ViewProps): ReactNode {
  const { tab, page, sortBy, sortType, ...filters } = view
  const { clientId, state, categoryId, ...common } = filters
  const request: ListRequest = {
    query: {
      ...common,
      ...(tab === 'requests' ? { state: state || undefined } : { categoryId }),
      ...KINDS[tab].query,
      sortBy,
      sortType,
      ...pageQuery(page),
    },
    body: { clientAccountId: (hasAccount(tab) && clientId) || undefined },
  }
  const list = useFilteredApi(documentsApi.listDocuments, request, filters)
  const accountName = useAccountName()
  const allRows: AllRows<DocumentSummary> = (gathering) => fetchAllDocuments(request, gathering)
  const scope = useFilterScope({ ...common, categoryId: tab === 'requests' ? '' : categoryId })
  const ownFilters = {
    'Portal account': request.body.clientAccountId && accountName(request.body.clientAccountId),
    Status: tab === 'requests' && state ? DOCUMENT_STATE_LOOKS[state].label : undefined,
  }
  const mayDelete = useViewer().isAdmin || tab !== 'kyc'
  const [selected, setSelected] = useKeptState<DocumentSummary[]>('selected documents', [])
  const [deletion, setDeletion] = useState<{ documents: DocumentSummary[]; mark: string }>()

  const remove = useDeleteDocuments(undefined, {
    onDeleted() {
      setDeletion((current) => current && { ...current, mark: 'Deleted' })
      setSelected([])
    },
  })
  async function deleteSelected(): Promise<void> {
    setDeletion({ documents: selected, mark: 'Deleting' })
    await remove.run(selected)
    setDeletion(undefined)
    // The button that had the focus went with the selection.
    requestAnimationFrame(recoverFocus)
  }
  const progressOf = (id: string): string | undefined =>
    deletion?.documents.some(({ documentId }) => documentId === id) ? deletion.mark : undefined

  function select(keys: Set<string>): void {
    const known = new Map([...selected, ...(list.data?.documents ?? [])].map((row) => [row.documentId, row]))
    setSelected([...keys].flatMap((key) => known.get(key) ?? []))
  }

  const clearFilters = <Button onPress={() => update(NO_FILTERS)}>Clear filters</Button>
  if (request.body.clientAccountId && hasStatus(list.error, 403)) {
    return (
      <Card>
        <EmptyState title="This portal account is not in your regions" action={clearFilters}>
          It may also have been deleted.
        </EmptyState>
      </Card>
    )
  }

  const empty = Object.values(filters).some(Boolean) ? (
    <EmptyState title={MESSAGES.noDocuments} action={clearFilters}>
      Try other words, or fewer filters.
    </EmptyState>
  ) : (
    <EmptyState title={MESSAGES.noDocuments}>
      {page > 1 ? 'Go back to an earlier page.' : 'What you add with the buttons above appears here.'}
    </EmptyState>
  )

  return (
    <Scoped {...scope} filters={{ ...scope.filters, ...ownFilters }}>
      <Card flush>
        <Filters view={view} update={update} />
        <SelectionBar
          selected={selected}
          onClear={() => setSelected([])}
          onDelete={mayDelete ? deleteSelected : undefined}
          isDeleting={remove.isPending}
        >
          <ExportMenu name={`${KINDS[tab].name}s`} columns={exportColumns(tab, accountName)} rows={allRows} />
        </SelectionBar>
        <Loaded query={list} skeleton={<Skeleton inset height={640} />}>
          {({ documents, total }) => (
            <>
              <DataTable
                label={`${KINDS[tab].name}s`}
                columns={tableColumns(tab, accountName, progressOf)}
                rows={documents}
                allRows={allRows}
                rowKey={({ documentId }) => documentId}
                sort={{ sortBy, sortType }}
                onSort={(sort) => update(viewSchema.pick({ sortBy: true, sortType: true }).parse(sort))}
                selection={{
                  keys: new Set(selected.map(({ documentId }) => documentId)),
                  onChange: select,
                  describe: ({ title, clientId }) => (clientId ? `${title}, ${accountName(clientId)}` : title),
                }}
                empty={empty}
              />
              <Pagination page={page} total={total} rows={documents} onChange={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </Card>
    </Scoped>
  )
}
