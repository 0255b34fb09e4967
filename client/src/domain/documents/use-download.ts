import { documentsApi } from '~contract/documents'
import type { RequestOf } from '~contract/endpoint'
import { refresh } from '~portal/api/read-cache'
import { errorMessage, hasStatus } from '~portal/lib/errors'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { ask } from '~portal/lib/questions'
import { downloadFrom, fileNameIn, openTab, saveBlob } from '~portal/lib/save-file'
import { type Action, useAction } from '~portal/lib/use-action'
import { call } from '~portal/api/call'
import { fetchFile, tryLink } from '~portal/api/storage'

const SHOWN_AS_DOWNLOADING_MS = 1000

const OPEN_IN_A_TAB = {
  title: 'Your file is ready',
  body: 'It opens in a new tab, or is saved to your device.',
  answers: { open: 'Open the file' },
  dismissal: 'Cancel',
}

export function isNothingSubmitted(error: unknown): boolean {
  return errorMessage(error) === 'No document ids in request'
}

/** Rejects when there is no link, or when storage refuses it. */
export async function startDownload(link: Promise<{ url: string }>): Promise<void> {
  const { url } = await link
  const behaviour = await tryLink(url)
  if (behaviour === 'saves') return downloadFrom(url)
  const file = behaviour === 'shows' && (await fetchFile(url))
  if (file) return saveBlob(file, fileNameIn(url))
  // A tab saves an attachment and shows anything else. Browsers open one only shortly after a click.
  while (!openTab(url)) await ask(OPEN_IN_A_TAB)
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

/** A file that has gone since the page was read has the page read again. */
export async function fileLink(request: RequestOf<typeof documentsApi.downloadFile>): Promise<{ url: string }> {
  try {
    return await call(documentsApi.downloadFile, request)
  } catch (error) {
    if (!hasStatus(error, 404)) throw error
    await refresh([documentsApi.getDocumentDetails.name])
    throw new Error('This file has been replaced or removed meanwhile. The page now shows what there is.', {
      cause: error,
    })
  }
}
