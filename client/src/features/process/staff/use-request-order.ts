import { useState } from 'react'
import type { DocumentSummary } from '~contract/documents'
import { isAwaited, submissionsApi } from '~contract/submissions'
import { useTurns } from '~portal/api/use-turns'
import { useWrite } from '~portal/api/use-write'
import { useAccount } from '~portal/domain/accounts/account'
import { failureNotice } from '~portal/lib/failure-notice'
import { requireWhole } from '~portal/lib/require-whole'
import { MESSAGES } from '~portal/lib/messages'
import { readRequests } from '../requests/read-requests'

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
  const write = useWrite()
  const inTurn = useTurns()
  const [unsaved, setUnsaved] = useState<DocumentSummary[]>()
  const read = async (): Promise<string[]> => idsOf(requireWhole(await readRequests(account)).filter(isAwaited))

  async function save(order: DocumentSummary[], moved: DocumentSummary): Promise<void> {
    const documentList = withMove(await read(), idsOf(order), moved.documentId)
    const isSaved = async (): Promise<boolean> => (await read()).join() === documentList.join()
    await write(
      submissionsApi.orderRequests,
      { body: { clientId: account.id, documentList } },
      { isSaved },
      { about: `You moved '${moved.title}'` },
    )
  }

  const reorder: Reorder = (order, moved) => {
    setUnsaved(order)
    void inTurn('order', () => save(order, moved))
      .catch(failureNotice(MESSAGES.saveFailed))
      .then(() => setUnsaved((current) => (current === order ? undefined : current)))
  }
  return [unsaved ?? saved, reorder]
}
