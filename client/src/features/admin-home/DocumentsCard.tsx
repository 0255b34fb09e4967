import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { DocumentSummary } from '~contract/documents'
import { useAccountName } from '~portal/domain/accounts/use-account-name'
import { links } from '~portal/lib/links'
import { Card } from '~portal/ui/Card'
import { DocumentMarks, StateBadge } from '~portal/domain/documents/DocumentBadges'
import { Muted, Row } from '~portal/ui/Layout'
import { type Loadable, Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from './AdminHome.module.css'
import type { DocumentPage } from './use-attention'

interface DocumentsCardProps {
  title: string
  description?: string
  query: Loadable<DocumentPage>
  when: (document: DocumentSummary) => string
  empty: ReactNode
}

export function DocumentsCard({ title, description, query, when, empty }: DocumentsCardProps): ReactNode {
  const accountName = useAccountName()
  const row = (document: DocumentSummary): ReactNode => (
    <li key={document.documentId} className={styles.row}>
      <div className={styles.text}>
        <Link to={links.documentInfo(document.documentId)}>{document.title}</Link>
        <Muted small>
          {document.clientId ? accountName(document.clientId) : 'General'} · {when(document)}
        </Muted>
      </div>
      <Row>
        <DocumentMarks isUrgent={document.isUrgent} isSensitive={false} />
        {document.state !== 'CLIENT_SUBMITTED' && <StateBadge state={document.state} />}
      </Row>
    </li>
  )
  return (
    <Card flush title={title} description={description}>
      <Loaded query={query} skeleton={<Skeleton inset height={280} />}>
        {({ documents }) => (documents.length > 0 ? <ul className={styles.rows}>{documents.map(row)}</ul> : empty)}
      </Loaded>
    </Card>
  )
}
