import { FileText, List } from 'lucide-react'
import { documentsApi } from '~contract/documents'
import { widgetLink } from '~shared/widgets'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { useAccountName } from '~portal/domain/accounts/use-account-name'
import { hasRequests } from '~portal/domain/documents/account-documents'
import { categoryNames, stateLook } from '~portal/domain/documents/DocumentBadges'
import { useViewer } from '~portal/domain/users/viewer'
import { formatDate, formatNumber } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { type Hit, HITS_PER_SOURCE, type Source, sourceOf, withQuery } from './source'

/** The account's documents. Staff who are not visiting one get those of their regions. */
export function useDocumentHits(search: string, account?: CurrentAccount): Source[] {
  const { isStaff } = useViewer()
  const nameOfAccount = useAccountName()
  const isSearched = search !== '' && (account ? hasRequests(account) : isStaff)
  const request = {
    query: { search, maxItems: HITS_PER_SOURCE, externalRole: account?.externalRole },
    body: { clientAccountId: account?.id },
  }
  const query = useFilteredApi(documentsApi.listDocuments, isSearched ? request : null, search)
  const store = account?.widgets.DOCUMENT_STORE && widgetLink('DOCUMENT_STORE', account.id)

  const source = sourceOf('Documents', query, ({ documents, total }) => {
    const hits = documents.slice(0, HITS_PER_SOURCE).map((document): Hit => ({
      key: document.documentId,
      title: document.title,
      detail: joined([
        !account && document.clientId && nameOfAccount(document.clientId),
        document.state ? stateLook(document.state).label : categoryNames(document),
        document.publicationDate && `published ${formatDate(document.publicationDate)}`,
      ]),
      icon: FileText,
      open: account ? links.document(document.documentId, account.id) : links.documentInfo(document.documentId),
    }))
    const hasMore = total === null ? hits.length === HITS_PER_SOURCE : total > hits.length
    if (!hasMore || !store) return hits
    const title = joined(['All', total !== null && formatNumber(total), 'documents that match'], ' ')
    return [...hits, { key: 'all', title, icon: List, open: withQuery(store, { search }) }]
  })
  return isSearched ? [source] : []
}
