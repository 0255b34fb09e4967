import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { documentsApi, type DocumentSummary } from '~contract/documents'
import type { RequestOf } from '~contract/endpoint'
import { useApi } from '~portal/api/use-api'
import { useAccountName } from '~portal/domain/accounts/use-account-name'
import { DocumentMarks } from '~portal/domain/documents/DocumentBadges'
import { formatDate } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { Card } from '~portal/ui/Card'
import { Muted } from '~portal/ui/Layout'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from './AdminHome.module.css'

const ROWS = 6

interface DocumentsCardProps {
  title: string
  describe?: (total: number) => string
  query: RequestOf<typeof documentsApi.listDocuments>['query']
  empty: ReactNode
}

export function DocumentsCard({ title, describe, query, empty }: DocumentsCardProps): ReactNode {
  const list = useApi(documentsApi.listDocuments, { query: { type: 'DOCUMENT', ...query, maxItems: ROWS }, body: {} })
  const accountName = useAccountName()
  const row = ({ documentId, title, clientId, publicationDate, isUrgent }: DocumentSummary): ReactNode => (
    <li key={documentId} className={styles.row}>
      <div className={styles.text}>
        <Link to={links.documentInfo(documentId)}>{title}</Link>
        <Muted small>
          {clientId ? accountName(clientId) : 'General'} · {formatDate(publicationDate)}
        </Muted>
      </div>
      <DocumentMarks isUrgent={isUrgent} isSensitive={false} />
    </li>
  )
  return (
    <Card flush title={title} description={list.data?.total ? describe?.(list.data.total) : undefined}>
      <Loaded query={list} skeleton={<Skeleton inset height={280} />}>
        {({ documents }) => (documents.length > 0 ? <ul className={styles.rows}>{documents.map(row)}</ul> : empty)}
      </Loaded>
    </Card>
  )
}
