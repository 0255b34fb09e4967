import { documentsApi } from '../../../contract/documents'
import { errorMessage } from '../../lib/errors'
import { MESSAGES } from '../../lib/messages'
import { notify } from '../../lib/notices'
import { downloadFrom } from '../../lib/save-file'
import { type Action, useAction } from '../../lib/use-action'
import { call } from '../../api/call'
import { checkLink } from '../../api/storage'

const SHOWN_AS_DOWNLOADING_MS = 1000

export function isNothingSubmitted(error: unknown): boolean {
  return errorMessage(error) === 'No document ids in request'
}

/** Rejects when there is no link, or when storage refuses it. */
export async function startDownload(link: Promise<{ url: string }>): Promise<void> {
  const { url } = await link
  await checkLink(url)
  downloadFrom(url)
}

function reportFailure(error: unknown): void {
  if (isNothingSubmitted(error)) notify.info(MESSAGES.onlySubmittedDownloads)
  else notify.failure(error)
}

/** Downloads from a link that is asked for at the moment of the click, since links expire. */
export function useDownload<Args extends unknown[]>(
  getLink: (...args: Args) => Promise<{ url: string }>,
): Action<Args> {
  return useAction(async (...args: Args) => {
    const shownLongEnough = new Promise((resolve) => setTimeout(resolve, SHOWN_AS_DOWNLOADING_MS))
    await startDownload(getLink(...args))
    await shownLongEnough
  }, reportFailure)
}

/** One document as it is, several as a ZIP. Staff need no account. */
export function useDocumentDownload(clientId?: string): Action<[documentIds: string[]]> {
  return useDownload((documentIds: string[]) =>
    call(documentsApi.downloadDocuments, { body: { clientId, documentIds } }),
  )
}

/** One file of a document or of its revisions. */
export function useFileDownload(documentId: string, clientId?: string): Action<[fileId: string]> {
  return useDownload((fileId: string) =>
    call(documentsApi.downloadFile, { query: { clientId }, body: { documentId, fileId } }),
  )
}
