import type { ReactNode } from 'react'
import type { DocumentDetails } from '~contract/documents'
import { FileActions } from '~portal/domain/documents/PdfPreview'
import { useViewer } from '~portal/domain/users/viewer'
import { Alert } from '~portal/ui/Alert'
import { Stack } from '~portal/ui/Layout'
import { FileRow } from '~portal/ui/upload/FileRow'
import styles from '../Documents.module.css'

interface OfRequest {
  document: DocumentDetails
}

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={1}>
      <h3>{heading}</h3>
      {children}
    </Stack>
  )
}

export function RevisionReason({ document }: OfRequest): ReactNode {
  const reason = document.revisions.at(-1)?.revisionDescription
  return (
    reason && (
      <Alert tone="warning" title="Please send a new version">
        <p className={styles.prose}>{reason}</p>
      </Alert>
    )
  )
}

export function WhatIsAsked({ document }: OfRequest): ReactNode {
  const { documentId, descriptionWhatAndHow, descriptionWhy, file } = document
  return (
    <Stack>
      {descriptionWhatAndHow && (
        <Part heading="What we need">
          <p className={styles.prose}>{descriptionWhatAndHow}</p>
        </Part>
      )}
      {descriptionWhy && (
        <Part heading="Why we need it">
          <p className={styles.prose}>{descriptionWhy}</p>
        </Part>
      )}
      {file && (
        <Part heading="Form to complete">
          <FileRow file={file}>
            <FileActions documentId={documentId} file={file} />
          </FileRow>
        </Part>
      )}
    </Stack>
  )
}

/** Staff get a note in place of the form while the client has a draft. */
export function UnlessWithheld({
  document: { state, revisions },
  children,
}: OfRequest & { children: ReactNode }): ReactNode {
  const latest = revisions.at(-1)
  // A host that does not say so shows staff a draft without its files.
  const looksWithheld = useViewer().isInternal && state === 'CLIENT_SUBMISSION_IN_PROGRESS' && !latest?.files.length
  if (!(latest?.isWithheld ?? (looksWithheld && !latest?.clientComment))) return children
  return (
    <Alert title={latest?.isWithheld ? 'The client is working on an answer' : 'An answer has been started'}>
      A client&apos;s draft is theirs until they submit it, so you cannot see it or answer on their behalf.
    </Alert>
  )
}
