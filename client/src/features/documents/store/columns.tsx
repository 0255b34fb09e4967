import { Link } from 'react-router-dom'
import type { DocumentSummary } from '~contract/documents'
import { DocumentDownloadButton } from '~portal/domain/documents/DownloadButtons'
import type { ExportColumn } from '~portal/lib/export/export-column'
import { formatDate } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { extensionOf } from '~portal/lib/upload-rules'
import { kindOf } from '~portal/domain/documents/account-documents'
import { categoryNames, stateLook } from '~portal/domain/documents/DocumentBadges'
import { Badge } from '~portal/ui/Badge'
import { Row } from '~portal/ui/Layout'
import type { Column } from '~portal/ui/table/column'
import { DocumentTags } from '../DocumentTags'
import type { FromStore } from '../use-way-back'
import { KIND_LABELS } from './view'

const fileTypeOf = (row: DocumentSummary): string | false =>
  kindOf(row) === 'shared' && extensionOf(row.fileName ?? '').toUpperCase()

export function storeColumns(clientId: string, linkState: FromStore, newIds: Set<string>): Column<DocumentSummary>[] {
  return [
    {
      heading: 'Title',
      kind: 'prose',
      sortBy: 'title',
      cell: (row) => (
        <Row>
          <Link to={links.document(row.documentId, clientId)} state={linkState}>
            {row.title}
          </Link>
          {newIds.has(row.documentId) && <Badge tone="info">New</Badge>}
          <DocumentTags document={row} />
        </Row>
      ),
    },
    { heading: 'Category', inLines: 'bare', cell: categoryNames },
    {
      heading: 'Type',
      kind: 'short',
      inLines: 'minor',
      cell: (row) => joined([KIND_LABELS[kindOf(row)], fileTypeOf(row)]),
    },
    { heading: 'Published', sortBy: 'publicationDate', kind: 'short', cell: (row) => formatDate(row.publicationDate) },
    { heading: 'Actions', kind: 'actions', cell: (row) => <DocumentDownloadButton document={row} /> },
  ]
}

export const EXPORT_COLUMNS: ExportColumn<DocumentSummary>[] = [
  { heading: 'Title', value: ({ title }) => title },
  { heading: 'Category', value: categoryNames },
  { heading: 'File name', value: ({ fileName }) => fileName },
  { heading: 'Published', type: 'date', value: ({ publicationDate }) => publicationDate },
  { heading: 'Status', value: ({ state }) => state && stateLook(state).label },
  { heading: 'Urgent', value: ({ isUrgent }) => (isUrgent ? 'Yes' : 'No') },
  { heading: 'Sensitive', value: ({ isSensitive }) => (isSensitive ? 'Yes' : 'No') },
]
