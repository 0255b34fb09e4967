import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { documentsApi } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { formatDate, formatNumber } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { Badge } from '~portal/ui/Badge'
import { Stats } from '~portal/ui/Figure'
import { Muted, Stack } from '~portal/ui/Layout'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from '../Documents.module.css'

const LATEST = 4

export default function DocumentStoreCard(): ReactNode {
  const { id: clientAccountId, externalRole } = useAccount()
  const list = useApi(documentsApi.listDocuments, {
    query: { maxItems: LATEST, externalRole },
    body: { clientAccountId },
  })
  return (
    <Loaded query={list} skeleton={<Skeleton height={200} />}>
      {({ documents, total }) =>
        total === 0 ? (
          <EmptyState title={MESSAGES.noDocuments}>New documents will appear here.</EmptyState>
        ) : (
          <Stack gap={2}>
            <Stats items={[{ label: 'Shared with you', value: formatNumber(total) }]} />
            <ul className={styles.latest} aria-label="Latest documents">
              {documents.map(({ documentId, title, publicationDate, isUrgent }) => (
                <li key={documentId}>
                  <Link to={links.document(documentId, clientAccountId)} title={title}>
                    {title}
                  </Link>
                  {isUrgent ? (
                    <Badge tone="negative">Urgent</Badge>
                  ) : (
                    <Muted small>{formatDate(publicationDate)}</Muted>
                  )}
                </li>
              ))}
            </ul>
          </Stack>
        )
      }
    </Loaded>
  )
}
