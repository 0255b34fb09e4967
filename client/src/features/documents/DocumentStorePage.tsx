import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { calendarDate, searchTerm, sortType } from '../../../contract/common'
import { documentsApi, type DocumentSummary } from '../../../contract/documents'
import { useAccount } from '../../api/account'
import { useApi } from '../../api/use-api'
import { useDocumentDownload } from '../../api/use-download'
import { formatDate } from '../../lib/format'
import { MESSAGES } from '../../lib/messages'
import { useDebounced } from '../../lib/use-debounced'
import { pageParam, useUrlState } from '../../lib/use-url-state'
import { IconButton } from '../../ui/Button'
import { Card } from '../../ui/Card'
import { categoryNames, DocumentMarks, StateBadge } from '../../ui/DocumentBadges'
import { DateInput } from '../../ui/inputs/DateInput'
import { SearchInput } from '../../ui/inputs/SearchInput'
import { SelectInput } from '../../ui/inputs/SelectInput'
import { Row, Toolbar } from '../../ui/Layout'
import { Page } from '../../ui/Page'
import type { Column } from '../../ui/table/column'
import { DataTable } from '../../ui/table/DataTable'
import { pageQuery, Pagination } from '../../ui/table/Pagination'
import { EmptyState, Loaded, Skeleton } from '../../ui/ViewState'

const view = z.object({
  search: searchTerm.catch(''),
  categoryId: z.string().catch(''),
  dateFrom: calendarDate.catch(''),
  dateTo: calendarDate.catch(''),
  sortBy: z.enum(['publicationDate', 'title']).catch('publicationDate'),
  sortType: sortType.catch('desc'),
  page: pageParam,
})

function DownloadButton({ documentId, title }: DocumentSummary): ReactNode {
  const download = useDocumentDownload(useAccount().id)
  return (
    <IconButton
      label={`Download ${title}`}
      icon={Download}
      isPending={download.isPending}
      onPress={() => download.run([documentId])}
    />
  )
}

const COLUMNS: Column<DocumentSummary>[] = [
  {
    heading: 'Title',
    sortBy: 'title',
    cell: (row) => (
      <Row>
        {row.title}
        <StateBadge state={row.state} />
        <DocumentMarks {...row} />
      </Row>
    ),
  },
  { heading: 'Category', cell: categoryNames },
  { heading: 'Published', sortBy: 'publicationDate', kind: 'short', cell: (row) => formatDate(row.publicationDate) },
  { heading: 'Actions', kind: 'actions', cell: (row) => <DownloadButton {...row} /> },
]

export default function DocumentStorePage(): ReactNode {
  const { id: clientAccountId, externalRole } = useAccount()
  const [{ page, sortBy, sortType, ...filters }, update] = useUrlState(view)
  const query = { ...useDebounced(filters), sortBy, sortType, externalRole, ...pageQuery(page) }
  const list = useApi(documentsApi.listDocuments, { query, body: { clientAccountId } }, { keepPreviousData: true })
  const categories = useApi(documentsApi.listCategories, { body: { clientAccountId } })
  const categoryOptions = (categories.data ?? []).map(({ id, categoryName }) => ({ value: id, label: categoryName }))

  return (
    <Page title="Documents" description="Reports, statements and everything else that we have shared with you.">
      <Card flush>
        <Toolbar>
          <SearchInput
            label="Search"
            placeholder="Title or file name"
            value={filters.search}
            onChange={(search) => update({ search })}
          />
          <SelectInput
            label="Category"
            options={[{ value: '', label: 'All categories' }, ...categoryOptions]}
            value={filters.categoryId}
            onChange={(categoryId) => update({ categoryId })}
            error={categories.error && 'The categories could not be loaded.'}
          />
          <DateInput label="From" value={filters.dateFrom} onChange={(dateFrom) => update({ dateFrom })} />
          <DateInput label="To" value={filters.dateTo} onChange={(dateTo) => update({ dateTo })} />
        </Toolbar>
        <Loaded query={list} skeleton={<Skeleton inset height={640} />}>
          {({ documents, total }) => (
            <>
              <DataTable
                label="Documents"
                columns={COLUMNS}
                rows={documents}
                rowKey={({ documentId }) => documentId}
                sort={{ sortBy, sortType }}
                onSort={(sort) => update(view.pick({ sortBy: true, sortType: true }).parse(sort))}
                empty={<EmptyState title={MESSAGES.noDocuments}>Try other words, or fewer filters.</EmptyState>}
              />
              <Pagination page={page} total={total} onChange={(page) => update({ page })} />
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  )
}
