import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { type DocumentSummary, MAX_DOCUMENTS_PER_CALL } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { startDownload } from '~portal/domain/documents/use-download'
import { hasNoFileYet, linkToAvailable } from '~portal/domain/documents/use-selection-download'
import { errorMessage } from '~portal/lib/errors'
import type { Gathering, Progress } from '~portal/lib/export/export-column'
import { Abandoned } from '~portal/lib/questions'

export type ListAll = (gathering: Gathering) => Promise<readonly DocumentSummary[]>

/** As many documents as the host puts in one ZIP. */
export interface Part {
  documents: DocumentSummary[]
  state: 'waiting' | 'started' | 'failed'
  /** Those that were deleted or had expired when their link was asked for. */
  gone: DocumentSummary[]
  failure?: string
}

interface DownloadAll {
  listing: Progress
  /** Undefined until every page has been read. */
  listed?: readonly DocumentSummary[]
  listingError: unknown
  parts: Part[]
  start: () => Promise<void>
  takePart: (part: Part) => Promise<void>
}

function inParts(documents: DocumentSummary[]): Part[] {
  return Array.from({ length: Math.ceil(documents.length / MAX_DOCUMENTS_PER_CALL) }, (_, index) => ({
    documents: documents.slice(index * MAX_DOCUMENTS_PER_CALL, (index + 1) * MAX_DOCUMENTS_PER_CALL),
    state: 'waiting',
    gone: [],
  }))
}

/** Lists the documents and downloads them part by part, from the moment that it is mounted until it is not. */
export function useDownloadAll(listAll: ListAll): DownloadAll {
  const { id: clientId } = useAccount()
  const [listing, setListing] = useState<Progress>({ done: 0, total: null })
  const [listed, setListed] = useState<readonly DocumentSummary[]>()
  const [listingError, setListingError] = useState<unknown>()
  const [parts, setParts] = useState<Part[]>([])
  const mounted = useRef(new AbortController())

  async function takePart({ documents }: Part): Promise<void> {
    const { signal } = mounted.current
    const update = (changes: Partial<Part>): void =>
      setParts((all) => all.map((part) => (part.documents === documents ? { ...part, ...changes } : part)))
    update({ state: 'waiting' })
    try {
      const { url, gone } = await linkToAvailable(documents, clientId)
      if (signal.aborted) return
      await startDownload(Promise.resolve({ url }))
      update({ state: 'started', gone })
    } catch (error) {
      update({ state: 'failed', failure: error instanceof Abandoned ? 'You cancelled it.' : errorMessage(error) })
    }
  }

  async function start(): Promise<void> {
    const { signal } = mounted.current
    setListingError(undefined)
    const all = await listAll({ signal, onProgress: setListing }).catch((error: unknown) => {
      if (!signal.aborted) setListingError(error)
    })
    if (!all || signal.aborted) return
    const planned = inParts(all.filter((document) => !hasNoFileYet(document)))
    setListed(all)
    setParts(planned)
    // One at a time: a link expires, and a host builds each ZIP while it is asked for.
    for (const part of planned) if (!signal.aborted) await takePart(part)
  }

  const onMount = useEffectEvent(start)
  useEffect(() => {
    const controller = (mounted.current = new AbortController())
    void onMount()
    return () => controller.abort()
  }, [])

  return { listing, listed, listingError, parts, start, takePart }
}
