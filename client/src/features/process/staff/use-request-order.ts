import { useState } from 'react'
import type { DocumentSummary } from '~contract/documents'
import { isAwaited, submissionsApi } from '~contract/submissions'
import { type Write, write } from '~portal/api/write'
import { useAccount } from '~portal/domain/accounts/account'
import { requestsOf } from '~portal/domain/documents/account-documents'
import { fetchAllDocuments } from '~portal/domain/documents/all-documents'
import { saveInTurn } from '~portal/domain/editing/tell'
import { requireWhole } from '~portal/lib/require-whole'
import { MESSAGES } from '~portal/lib/messages'

type Reorder = (order: DocumentSummary[], moved: DocumentSummary) => void

const idsOf = (requests: DocumentSummary[]): string[] => requests.map(({ documentId }) => documentId)

/** The server's order with one request moved to where the user put it, so that a colleague's moves are kept. */
function withMove(latest: string[], order: string[], moved: string): string[] {
  if (!latest.includes(moved)) return latest
  const others = latest.filter((id) => id !== moved)
  const before = order.slice(0, order.indexOf(moved)).findLast((id) => others.includes(id))
  return others.toSpliced(before ? others.indexOf(before) + 1 : 0, 0, moved)
}

/** The requests in the order to show, and a way to change it. A new order shows at once, until the server's replaces it. */
export function useRequestOrder(saved: DocumentSummary[]): [DocumentSummary[], Reorder] {
  const account = useAccount()
  const [unsaved, setUnsaved] = useState<DocumentSummary[]>()
  const read = async (): Promise<string[]> =>
    idsOf(requireWhole(await fetchAllDocuments(requestsOf(account))).filter(isAwaited))

  async function move(order: DocumentSummary[], { documentId, title }: DocumentSummary): Promise<Write> {
    const before = await read()
    const documentList = withMove(before, idsOf(order), documentId)
    const isAbove = (ids: string[], other: string): boolean => ids.indexOf(other) < ids.indexOf(documentId)
    const passed = before.filter((id) => isAbove(before, id) !== isAbove(documentList, id))
    // A colleague may have moved others since, so only the requests that this one has passed tell.
    async function isSaved(): Promise<boolean> {
      const now = await read()
      return passed.length === 0 || passed.some((id) => now.includes(id) && isAbove(now, id) !== isAbove(before, id))
    }
    const body = { clientId: account.id, documentList }
    return write(submissionsApi.orderRequests, { body }, { isSaved }, { about: `You moved '${title}'` })
  }

  const reorder: Reorder = (order, moved) => {
    setUnsaved(order)
    void saveInTurn(`order ${account.id}`, () => move(order, moved), MESSAGES.saveFailed).then(() =>
      setUnsaved((current) => (current === order ? undefined : current)),
    )
  }
  return [unsaved ?? saved, reorder]
}
