import { documentsApi, type DocumentSummary } from '~contract/documents'
import { call } from '~portal/api/call'
import { isGone } from '~portal/api/evidence'
import { hasStatus } from '~portal/lib/errors'
import { formatNumber } from '~portal/lib/format'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import type { Action } from '~portal/lib/use-action'
import { readDocument } from './document-reads'
import { useDownload } from './use-download'

const NAMED = 3

function titlesOf(documents: DocumentSummary[]): string {
  const named = documents.slice(0, NAMED).map(({ title }) => `‘${title}’`)
  return named.join(', ') + (documents.length > NAMED ? ` and ${formatNumber(documents.length - NAMED)} more` : '')
}

/** A refused ZIP does not say which document it was refused for, so each is asked after. */
async function thoseGone(documents: DocumentSummary[], clientId: string | undefined): Promise<DocumentSummary[]> {
  const gone = await Promise.all(
    documents.map(({ documentId }) => isGone(readDocument(documentId, clientId)).catch(() => false)),
  )
  return documents.filter((_, index) => gone[index])
}

/** The server leaves an open request out of a download without a word. */
export const hasNoFileYet = ({ state }: DocumentSummary): boolean => state !== null && state !== 'CLIENT_SUBMITTED'

/** A link to those of the documents that are still there. */
export async function linkToAvailable(
  documents: DocumentSummary[],
  clientId: string | undefined,
): Promise<{ url: string; gone: DocumentSummary[] }> {
  async function linkWithout(gone: DocumentSummary[]): ReturnType<typeof linkToAvailable> {
    const documentIds = documents.filter((document) => !gone.includes(document)).map(({ documentId }) => documentId)
    const { url } = await call(documentsApi.downloadDocuments, { body: { clientId, documentIds } })
    return { url, gone }
  }
  return linkWithout([]).catch(async (refusal: unknown) => {
    const gone = hasStatus(refusal, 403, 404) ? await thoseGone(documents, clientId) : []
    if (gone.length === 0) throw refusal
    if (gone.length === documents.length) throw new Error(`No longer available: ${titlesOf(gone)}`)
    return linkWithout(gone)
  })
}

/**
 * Downloads what is ticked in a list, several as a ZIP, and names each document that is not in it. The notices wait for
 * the link, or on a slow line they would be gone before the file comes.
 */
export function useSelectionDownload(clientId?: string): Action<[selected: DocumentSummary[]]> {
  return useDownload(async (selected: DocumentSummary[]) => {
    const { url, gone } = await linkToAvailable(selected, clientId)
    if (gone.length > 0) notify.warning(`No longer available, and left out: ${titlesOf(gone)}`)
    const open = selected.filter(hasNoFileYet)
    if (open.length > 0) notify.info(MESSAGES.onlySubmittedDownloads, `Left out: ${titlesOf(open)}`)
    return { url }
  })
}
