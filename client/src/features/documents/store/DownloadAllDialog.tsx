import type { ReactNode } from 'react'
import { MAX_DOCUMENTS_PER_CALL } from '~contract/documents'
import { hasNoFileYet } from '~portal/domain/documents/use-selection-download'
import { countOf } from '~portal/lib/format'
import { MESSAGES } from '~portal/lib/messages'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Muted, Row, Stack } from '~portal/ui/Layout'
import { LeftOutNote } from '~portal/ui/LeftOutNote'
import { ProgressBar } from '~portal/ui/ProgressBar'
import { ErrorState } from '~portal/ui/ViewState'
import styles from '../Documents.module.css'
import { type ListAll, type Part, useDownloadAll } from './use-download-all'

const sizeOf = ({ documents, gone }: Part): number => documents.length - gone.length

function summaryOf(parts: Part[]): string {
  if (parts.length === 0) return 'There is nothing to download.'
  const next = parts.findIndex(({ state }) => state === 'waiting')
  if (next >= 0) return `Preparing part ${next + 1} of ${parts.length}`
  const started = parts.filter(({ state }) => state === 'started')
  if (started.length === 0) return 'Nothing has been downloaded.'
  const count = started.reduce((sum, part) => sum + sizeOf(part), 0)
  return `The download of ${countOf(count, 'document')} has started, in ${countOf(started.length, 'file')}.`
}

function PartRow({ part, name, onTake }: { part: Part; name: string; onTake: () => void }): ReactNode {
  const action = part.state === 'failed' ? 'Try again' : 'Download again'
  return (
    <li>
      <div>
        {name}: {countOf(sizeOf(part), 'document')} {part.state === 'started' && <Badge tone="positive">Started</Badge>}
        {part.state === 'failed' && (
          <p role="alert" className={styles.failure}>
            Not downloaded. {part.failure}
          </p>
        )}
      </div>
      {part.state !== 'waiting' && (
        <Button variant="quiet" aria-label={`${action}: ${name}`} onPress={onTake}>
          {action}
        </Button>
      )}
    </li>
  )
}

export function DownloadAllDialog({ listAll, onClose }: { listAll: ListAll; onClose: () => void }): ReactNode {
  const { listing, listed, listingError, parts, start, takePart } = useDownloadAll(listAll)
  const ended = parts.filter(({ state }) => state !== 'waiting').length
  const isRunning = !listingError && (!listed || ended < parts.length)
  // The listing counts as one more part.
  const fraction = listed ? (ended + 1) / (parts.length + 1) : 0
  const leftOut = [
    ...parts.flatMap(({ gone }) => gone).map((document) => ({ ...document, reason: 'No longer available.' })),
    ...(listed ?? [])
      .filter(hasNoFileYet)
      .map((document) => ({ ...document, reason: MESSAGES.onlySubmittedDownloads })),
  ]
  return (
    <Dialog title="Download all documents" onClose={onClose}>
      {listingError ? (
        <ErrorState error={listingError} onRetry={() => void start()} />
      ) : (
        <Stack gap={2}>
          <p role="status">{listed ? summaryOf(parts) : `Listing the documents: ${listing.done} so far`}</p>
          {isRunning && <ProgressBar label="Download" fraction={fraction} />}
          {parts.length > 1 && (
            <Muted small>
              A ZIP file holds at most {MAX_DOCUMENTS_PER_CALL} documents. If your browser asks, allow it to download
              several files.
            </Muted>
          )}
        </Stack>
      )}
      {parts.length > 0 && (
        <ul className={styles.lines} aria-label="Parts">
          {parts.map((part, index) => (
            <PartRow key={index} part={part} name={`Part ${index + 1}`} onTake={() => void takePart(part)} />
          ))}
        </ul>
      )}
      <LeftOutNote of={listed} />
      {leftOut.length > 0 && (
        <Stack gap={1}>
          <h3>Left out</h3>
          <ul className={styles.lines} aria-label="Left out">
            {leftOut.map(({ documentId, title, reason }) => (
              <li key={documentId}>
                <div>
                  {title} <small>{reason}</small>
                </div>
              </li>
            ))}
          </ul>
        </Stack>
      )}
      <Row justify="end">
        <Button onPress={onClose}>{isRunning ? 'Stop' : 'Done'}</Button>
      </Row>
    </Dialog>
  )
}
