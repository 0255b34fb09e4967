import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useAccount } from '~portal/domain/accounts/account'
import { kindOf, requestsOf } from '~portal/domain/documents/account-documents'
import { useAllDocuments } from '~portal/domain/documents/all-documents'
import { useNewestDocuments } from '~portal/domain/waiting/use-new-documents'
import { CARD_SKELETON, Glance } from '~portal/domain/widgets/Glance'
import { difference, lengthOf } from '~portal/lib/arithmetic'
import { formatDate, formatNumber } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { Muted } from '~portal/ui/Layout'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import styles from '../Documents.module.css'

const LATEST = 3

export default function DocumentStoreCard(): ReactNode {
  const account = useAccount()
  const newest = useNewestDocuments(account)
  const requests = useAllDocuments(requestsOf(account)).data
  return (
    <Loaded query={newest} skeleton={CARD_SKELETON}>
      {({ documents, total }) => {
        // The hosts' total counts requests too.
        const shared = difference(total, requests && lengthOf(requests))
        if (shared === 0) return <EmptyState title={MESSAGES.noDocuments}>New documents will appear here.</EmptyState>
        const latest = documents.filter((document) => kindOf(document) === 'shared').slice(0, LATEST)
        return (
          <Glance figure={formatNumber(shared)} caption="Shared with you">
            <ul className={styles.latest} aria-label="Latest documents">
              {latest.map(({ documentId, title, publicationDate }) => (
                <li key={documentId}>
                  <Link to={links.document(documentId, account.id)} title={title}>
                    {title}
                  </Link>
                  <Muted small>{formatDate(publicationDate)}</Muted>
                </li>
              ))}
            </ul>
          </Glance>
        )
      }}
    </Loaded>
  )
}
