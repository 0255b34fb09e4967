import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { DocumentSummary } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { formatDate, formatInstant } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { DocumentMarks, StateBadge } from '~portal/domain/documents/DocumentBadges'
import { Muted, Row } from '~portal/ui/Layout'
import styles from './Requests.module.css'

export function RequestText({ request }: { request: DocumentSummary }): ReactNode {
  const { documentId, title, state, publicationDate, updatedDate } = request
  const { id } = useAccount()
  return (
    <div className={styles.text}>
      <Link to={links.document(documentId, id)} draggable={false}>
        {title}
      </Link>
      <Row>
        <StateBadge state={state} />
        <DocumentMarks {...request} />
        <Muted small>{state === 'NNIP_REQUESTED' ? formatDate(publicationDate) : formatInstant(updatedDate)}</Muted>
      </Row>
    </div>
  )
}
