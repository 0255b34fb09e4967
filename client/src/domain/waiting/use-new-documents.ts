import { useEffect } from 'react'
import { documentsApi } from '~contract/documents'
import type { ReplyOf } from '~contract/endpoint'
import { isWhole } from '~shared/reading/left-out'
import { widgetLink } from '~shared/widgets'
import { type ApiQuery, useApi } from '~portal/api/use-api'
import { formatDate } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { PAGE_SIZE } from '~portal/ui/table/Pagination'
import type { AccountAccess } from '../accounts/account'
import { documentsOf, kindOf } from '../documents/account-documents'
import { isNewSince, lastVisit, recordVisit } from './last-visit'
import { type Waiting, waitingIn } from './waiting'

type List = typeof documentsApi.listDocuments

export function useNewestDocuments(account: AccountAccess): ApiQuery<List> {
  return useApi(documentsApi.listDocuments, account.widgets.DOCUMENT_STORE ? documentsOf(account) : null)
}

const hasOlder = ({ documents, total }: ReplyOf<List>): boolean =>
  total === null ? documents.length >= PAGE_SIZE : total > documents.length

/** What was shared since the user's last visit, as far as the store's first page goes. None without the store. */
export function useNewDocuments(account: AccountAccess): Waiting[] {
  const { id, widgets } = account
  const page = { name: 'New documents', to: widgetLink('DOCUMENT_STORE', id) }
  const waiting = waitingIn(useNewestDocuments(account), page, (list) => {
    const last = lastVisit(id)
    const fresh = list.documents.filter((document) => isNewSince(last, document))
    return {
      items: fresh
        .filter((document) => kindOf(document) === 'shared')
        .map(({ documentId, title, publicationDate, isUrgent }) => ({
          key: documentId,
          title,
          detail: joined([isUrgent && 'Urgent', publicationDate && `Published on ${formatDate(publicationDate)}`]),
          tone: isUrgent ? 'negative' : undefined,
          to: links.document(documentId, id),
        })),
      isPartial: !isWhole(list.documents) || list.documents.some(({ publicationDate }) => !publicationDate),
      isCapped: hasOlder(list) && fresh.at(-1) === list.documents.at(-1),
    }
  })
  return widgets.DOCUMENT_STORE ? [waiting] : []
}

/** For a page that shows the new documents themselves. A count alone leaves them new. */
export function useRecordedVisit(account: AccountAccess): void {
  const { data } = useNewestDocuments(account)
  useEffect(() => {
    if (data) recordVisit(account.id, data.documents, hasOlder(data))
  }, [account.id, data])
}
