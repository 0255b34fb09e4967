import { CalendarX, Plus, Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useLocation } from 'react-router-dom'
import { documentsApi, type DocumentSummary } from '~contract/documents'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { fetchAllDocuments } from '~portal/domain/documents/all-documents'
import { useIsAccountStaff } from '~portal/domain/accounts/use-manages-process'
import { useFilterScope } from '~portal/domain/documents/use-filter-scope'
import type { AllRows } from '~portal/lib/export/export-column'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { useUrlState } from '~portal/lib/use-url-state'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { Scoped } from '~portal/ui/Scoped'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { pageQuery, Pagination } from '~portal/ui/table/Pagination'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { EXPORT_COLUMNS, storeColumns } from './store/columns'
import { SelectionBar } from './store/SelectionBar'
import { StoreFilters } from './store/StoreFilters'
import { isBackwards, NO_FILTERS, storeSort, storeView } from './store/view'
import type { FromStore } from './use-way-back'

export default function DocumentStorePage(): ReactNode {
  const { id: clientAccountId, externalRole } = useAccount()
  const isStaff = useIsAccountStaff()
  const [{ page, sortBy, sortType, ...filters }, update] = useUrlState(storeView)
  const fromStore: FromStore = { storeSearch: useLocation().search }
  const request = {
    query: { ...filters, sortBy, sortType, externalRole, ...pageQuery(page) },
    body: { clientAccountId },
  }
  const list = useFilteredApi(documentsApi.listDocuments, isBackwards(filters) ? null : request, filters)
  const allRows: AllRows<DocumentSummary> = (gathering) => fetchAllDocuments(request, gathering)
  const scope = useFilterScope(filters, clientAccountId)
  // Whole rows, because a selection outlives the page and the filters that it was made in.
  const [selected, setSelected] = useState<DocumentSummary[]>([])

  function select(keys: Set<string>): void {
    const known = new Map([...selected, ...(list.data?.documents ?? [])].map((row) => [row.documentId, row]))
    setSelected([...keys].flatMap((key) => known.get(key) ?? []))
  }

  const clearFilters = <Button onPress={() => update(NO_FILTERS)}>Clear filters</Button>
  const empty =
    Object.values(filters).some(Boolean) || page > 1 ? (
      <EmptyState title={MESSAGES.noDocuments} action={clearFilters}>
        Try other words, or fewer filters.
      </EmptyState>
    ) : (
      <EmptyState title={MESSAGES.noDocuments}>
        What we share with you will appear here. You can also send us a document.
      </EmptyState>
    )

  return (
    <Scoped {...scope}>
      <Page
        title="Documents"
        description="Reports, statements and everything else that we have shared with you."
        actions={
          <>
            <ExportMenu name="Documents" columns={EXPORT_COLUMNS} rows={allRows} />
            {isStaff ? (
              <ButtonLink icon={Plus} to={links.addClientDocument(clientAccountId)}>
                Add document
              </ButtonLink>
            ) : (
              <ButtonLink icon={Upload} to={links.sendDocument(clientAccountId)} state={fromStore}>
                Send a document
              </ButtonLink>
            )}
          </>
        }
      >
        <Card flush>
          <StoreFilters filters={filters} onChange={update} />
          {isBackwards(filters) ? (
            <div role="alert">
              <EmptyState icon={CalendarX} title="The start date lies after the end date" action={clearFilters}>
                Change one of the two dates.
              </EmptyState>
            </div>
          ) : (
            <Loaded query={list} skeleton={<Skeleton inset height={640} />}>
              {({ documents, total }) => (
                <>
                  <DataTable
                    label="Documents"
                    columns={storeColumns(clientAccountId, fromStore)}
                    rows={documents}
                    allRows={allRows}
                    rowKey={({ documentId }) => documentId}
                    sort={{ sortBy, sortType }}
                    onSort={(sort) => update(storeSort.parse(sort))}
                    selection={{
                      keys: new Set(selected.map(({ documentId }) => documentId)),
                      onChange: select,
                      describe: ({ title }) => title,
                    }}
                    empty={empty}
                  />
                  <Pagination page={page} total={total} rows={documents} onChange={(page) => update({ page })} />
                </>
              )}
            </Loaded>
          )}
          {selected.length > 0 && <SelectionBar selected={selected} onClear={() => setSelected([])} />}
        </Card>
      </Page>
    </Scoped>
  )
}
