import { CalendarX, Download, Plus, Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useLocation } from 'react-router-dom'
import type { DocumentSummary } from '~contract/documents'
import { NO_ACCOUNT, useAccount } from '~portal/domain/accounts/account'
import { useIsAccountStaff } from '~portal/domain/accounts/use-manages-process'
import { DOCUMENT_KINDS, NO_FILTERS } from '~portal/domain/documents/account-documents'
import { useFilterScope } from '~portal/domain/documents/use-filter-scope'
import { useNewDocuments, useRecordedVisit } from '~portal/domain/waiting/use-new-documents'
import { useOpenRequestCount } from '~portal/domain/waiting/use-open-requests'
import { itemsOf } from '~portal/domain/waiting/waiting'
import { formatNumber } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { useUrlState } from '~portal/lib/use-url-state'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { Scoped } from '~portal/ui/Scoped'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { Pagination } from '~portal/ui/table/Pagination'
import { Tabs } from '~portal/ui/Tabs'
import { EmptyState, Loaded, shownData, Skeleton } from '~portal/ui/ViewState'
import styles from './Documents.module.css'
import { EXPORT_COLUMNS, storeColumns } from './store/columns'
import { DownloadAllDialog } from './store/DownloadAllDialog'
import { SelectionBar } from './store/SelectionBar'
import { StoreFilters } from './store/StoreFilters'
import { useStoreList } from './store/use-store-list'
import { isBackwards, KIND_LABELS, storeSort, type StoreView, storeView } from './store/view'
import type { FromStore } from './use-way-back'

const NOTHING_YET: Record<StoreView['show'], string> = {
  all: 'What we share with you will appear here. You can also send us a document.',
  shared: 'What we share with you will appear here.',
  'to-do': 'Nothing is asked of you.',
  sent: 'What you send us will appear here.',
}

export default function DocumentStorePage(): ReactNode {
  const account = useAccount()
  const isStaff = useIsAccountStaff()
  const [view, update] = useUrlState(storeView)
  const { show, page, sortBy, sortType, ...filters } = view
  const fromStore: FromStore = { storeSearch: useLocation().search }
  const { list, listAll } = useStoreList(view)
  const scope = useFilterScope(filters, account.id)
  const toDo = useOpenRequestCount(account).label
  // The list that was asked for comes first.
  const later = list.data ? account : NO_ACCOUNT
  const newIds = new Set(itemsOf(useNewDocuments(later)).map(({ key }) => key))
  useRecordedVisit(later)
  const [isDownloading, setDownloading] = useState(false)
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
      <EmptyState title={MESSAGES.noDocuments}>{NOTHING_YET[show]}</EmptyState>
    )
  const tabs = [
    { value: 'all' as const, label: 'All' },
    ...DOCUMENT_KINDS.map((value) => ({
      value,
      label: KIND_LABELS[value] + (value === 'to-do' && toDo ? ` (${toDo})` : ''),
    })),
  ]
  const total = list.isOutdated || isBackwards(filters) ? undefined : shownData(list)?.total

  return (
    <Scoped {...scope} filters={{ ...scope.filters, Show: show === 'all' ? undefined : KIND_LABELS[show] }}>
      <Page
        title="Documents"
        actions={
          <div className={styles.actions}>
            <ExportMenu name="Documents" columns={EXPORT_COLUMNS} rows={listAll} />
            {isStaff ? (
              <ButtonLink icon={Plus} to={links.addClientDocument(account.id)}>
                Add document
              </ButtonLink>
            ) : (
              <ButtonLink icon={Upload} to={links.sendDocument(account.id)} state={fromStore}>
                Send a document
              </ButtonLink>
            )}
            {show === 'to-do' ? (
              <ButtonLink variant="primary" to={links.requests(account.id)}>
                Answer all on one page
              </ButtonLink>
            ) : (
              <Button
                variant="primary"
                icon={Download}
                isDisabled={total === undefined || total === 0}
                onPress={() => setDownloading(true)}
              >
                Download all{total ? ` ${formatNumber(total)}` : ''}
              </Button>
            )}
          </div>
        }
      >
        <Tabs label="Kinds of document" tabs={tabs} value={show} onChange={(show) => update({ show })}>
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
                      narrow="lines"
                      columns={storeColumns(account.id, fromStore, newIds)}
                      rows={documents}
                      allRows={listAll}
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
        </Tabs>
        {isDownloading && <DownloadAllDialog listAll={listAll} onClose={() => setDownloading(false)} />}
      </Page>
    </Scoped>
  )
}
