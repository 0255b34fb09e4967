import { documentsApi, type DocumentSummary } from '~contract/documents'
import { call } from '~portal/api/call'
import { hasStatus } from '~portal/lib/errors'
import { formatNumber } from '~portal/lib/format'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import type { Action } from '~portal/lib/use-action'
import { useDownload } from './use-download'

const NAMED = 3
const GONE = [403, 404]

function titlesOf(documents: DocumentSummary[]): string {
  const named = documents.slice(0, NAMED).map(({ title }) => `‘${title}’`)
  return named.join(', ') + (documents.length > NAMED ? ` and ${formatNumber(documents.length - NAMED)} more` : '')
}

/** A refused ZIP does not say which document it was refused for, so each is asked after. */
async function thoseGone(documents: DocumentSummary[], clientId: string | undefined): Promise<DocumentSummary[]> {
  const isGone = await Promise.all(
    documents.map(({ documentId }) =>
      call(documentsApi.getDocumentDetails, { body: { documentId, clientId } }).then(
        () => false,
        (error: unknown) => hasStatus(error, ...GONE),
      ),
    ),
  )
  return documents.filter((_, index) => isGone[index])
}

/**
 * Downloads what is ticked in a list, several as a ZIP, and names each document that is not in it. The notices wait for
 * the link, or on a slow line they would be gone before the file comes.
 */
export function useSelectionDownload(clientId?: string): Action<[selected: DocumentSummary[]]> {
  const linkTo = (documents: DocumentSummary[]): Promise<{ url: string }> =>
    call(documentsApi.downloadDocuments, {
      body: { clientId, documentIds: documents.map(({ documentId }) => documentId) },
    })

  async function linkToThoseLeft(selected: DocumentSummary[], refusal: unknown): Promise<{ url: string }> {
    const gone = hasStatus(refusal, ...GONE) ? await thoseGone(selected, clientId) : []
    if (gone.length === 0) throw refusal
    if (gone.length === selected.length) throw new Error(`No longer available: ${titlesOf(gone)}`)
    const link = await linkTo(selected.filter((document) => !gone.includes(document)))
    notify.warning(`No longer available, and left out: ${titlesOf(gone)}`)
    return link
  }

  return useDownload(async (selected: DocumentSummary[]) => {
    const link = await linkTo(selected).catch((refusal: unknown) => linkToThoseLeft(selected, refusal))
    // The server leaves them out without a word.
    const open = selected.filter(({ state }) => state && state !== 'CLIENT_SUBMITTED')
    if (open.length > 0) notify.info(MESSAGES.onlySubmittedDownloads, `Left out: ${titlesOf(open)}`)
    return link
  })
}
