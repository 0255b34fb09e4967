import { Link } from 'react-router-dom'
import type { DocumentSummary } from '~contract/documents'
import { DocumentDownloadButton } from '~portal/domain/documents/DownloadButtons'
import type { ExportColumn } from '~portal/lib/export/export-column'
import { formatDate, formatInstant } from '~portal/lib/format'
import { yesOrNo } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { Badge } from '~portal/ui/Badge'
import {
  AvailabilityBadge,
  categoryNames,
  DocumentMarks,
  StateBadge,
  stateLook,
} from '~portal/domain/documents/DocumentBadges'
import { Row } from '~portal/ui/Layout'
import type { Column } from '~portal/ui/table/column'
import { DATE_HEADINGS, IMPORTANCE_LABELS, isDownloadable, type Kind } from '../labels'

type AccountName = (clientId: string | null) => string

/** `progressOf` gives the mark of a row that is being deleted. */
export function tableColumns(
  kind: Kind,
  accountName: AccountName,
  progressOf: (documentId: string) => string | undefined,
): Column<DocumentSummary>[] {
  const title: Column<DocumentSummary> = {
    heading: 'Title',
    kind: 'prose',
    sortBy: 'title',
    cell: (row) => (
      <Row>
        <Link to={links.documentInfo(row.documentId)}>{row.title}</Link>
        <DocumentMarks {...row} />
        <AvailabilityBadge {...row} />
        {progressOf(row.documentId) && <Badge tone="negative">{progressOf(row.documentId)}</Badge>}
      </Row>
    ),
  }
  const account: Column<DocumentSummary> = {
    heading: 'Portal account',
    kind: 'prose',
    cell: ({ clientId }) => (clientId ? accountName(clientId) : 'All accounts'),
  }
  const category: Column<DocumentSummary> = { heading: 'Category', cell: categoryNames }
  const status: Column<DocumentSummary> = {
    heading: 'Status',
    kind: 'short',
    cell: ({ state }) => <StateBadge state={state} />,
  }
  const date: Column<DocumentSummary> = {
    heading: DATE_HEADINGS[kind],
    sortBy: 'publicationDate',
    kind: 'short',
    cell: (row) => formatDate(row.publicationDate),
  }
  const updated: Column<DocumentSummary> = {
    heading: 'Updated',
    sortBy: 'updatedDate',
    kind: 'short',
    cell: (row) => formatInstant(row.updatedDate),
  }
  const actions: Column<DocumentSummary> = {
    heading: 'Actions',
    kind: 'actions',
    cell: (row) => isDownloadable(row) && <DocumentDownloadButton document={row} />,
  }
  return {
    general: [title, category, date, updated, actions],
    client: [title, account, category, date, actions],
    requests: [title, account, status, date, updated, actions],
    kyc: [title, account, category, date, actions],
  }[kind]
}

export function exportColumns(kind: Kind, accountName: AccountName): ExportColumn<DocumentSummary>[] {
  return [
    { heading: 'Title', value: (row) => row.title },
    { heading: 'File name', value: (row) => row.fileName },
    { heading: 'Portal account', value: ({ clientId }) => clientId && accountName(clientId) },
    { heading: 'Category', value: categoryNames },
    kind === 'requests'
      ? { heading: 'Status', value: ({ state }) => state && stateLook(state).label }
      : { heading: 'Expires', type: 'date', value: (row) => row.expirationDate },
    { heading: DATE_HEADINGS[kind], type: 'date', value: (row) => row.publicationDate },
    { heading: 'Updated', type: 'instant', value: (row) => row.updatedDate },
    { heading: 'Importance', value: (row) => row.importance && IMPORTANCE_LABELS[row.importance] },
    { heading: 'Urgent', value: (row) => yesOrNo(row.isUrgent) },
    { heading: 'Sensitive', value: (row) => yesOrNo(row.isSensitive) },
  ]
}
