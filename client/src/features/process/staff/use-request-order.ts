import { useRef, useState } from 'react'
import { documentsApi, type DocumentSummary } from '../../../../contract/documents'
import { submissionsApi } from '../../../../contract/submissions'
import { useAccount } from '../../../domain/accounts/account'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { failureNotice } from '../../../lib/failure-notice'
import { MESSAGES } from '../../../lib/messages'

/** The requests in the order to show, and a way to change it. A new order shows at once, until the server's replaces it. */
export function useRequestOrder(saved: DocumentSummary[]): [DocumentSummary[], (order: DocumentSummary[]) => void] {
  const { id: clientId } = useAccount()
  const reload = useReload()
  const [unsaved, setUnsaved] = useState<DocumentSummary[]>()
  // One write at a time, so that quick moves cannot overtake each other.
  const queue = useRef(Promise.resolve())

  function reorder(order: DocumentSummary[]): void {
    setUnsaved(order)
    queue.current = queue.current.then(async () => {
      const documentList = order.map(({ documentId }) => documentId)
      await call(submissionsApi.orderRequests, { body: { clientId, documentList } }).catch(
        failureNotice(MESSAGES.saveFailed),
      )
      await reload(documentsApi.listDocuments)
      setUnsaved((current) => (current === order ? undefined : current))
    })
  }
  return [unsaved ?? saved, reorder]
}
