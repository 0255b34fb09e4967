import type { ReactNode } from 'react'
import type { DocumentDetails, StoredFile } from '~contract/documents'
import { useViewer } from '~portal/domain/users/viewer'
import { formatInstant } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { Stack } from '~portal/ui/Layout'
import { RevisionHistory } from '~portal/domain/documents/RevisionHistory'
import { lazyPart } from '~portal/ui/lazy'
import { FileRow } from '~portal/ui/upload/FileRow'
import { Skeleton } from '~portal/ui/ViewState'
import styles from '../Documents.module.css'
import { FileDownloadButton } from '../DownloadButtons'
import { PreviewButton } from './PdfPreview'

const AnswerForm = lazyPart(() => import('../answer/AnswerForm'), <Skeleton height={320} />)

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={1}>
      <h3>{heading}</h3>
      {children}
    </Stack>
  )
}

export function RequestContent({ document }: { document: DocumentDetails }): ReactNode {
  const { documentId, descriptionWhatAndHow, descriptionWhy, file, revisions, state } = document
  const latest = revisions.at(-1)
  const isSubmitted = state === 'CLIENT_SUBMITTED'
  const submitted = revisions.filter((revision) => revision.state === 'CLIENT_SUBMITTED')
  // A host that does not say so shows staff a draft without its files.
  const looksWithheld = useViewer().isInternal && state === 'CLIENT_SUBMISSION_IN_PROGRESS' && !latest?.files.length
  const isWithheld = latest?.isWithheld ?? (looksWithheld && !latest?.clientComment)
  const fileAction = (held: StoredFile): ReactNode => (
    <>
      <PreviewButton documentId={documentId} file={held} />
      <FileDownloadButton documentId={documentId} file={held} />
    </>
  )
  return (
    <>
      {isSubmitted && (
        <Alert tone="positive" title="Received">
          {latest?.submittedDate && `Submitted on ${formatInstant(latest.submittedDate)}. `}We will be in touch if
          anything else is needed.
        </Alert>
      )}
      {!isSubmitted && latest?.revisionDescription && (
        <Alert tone="warning" title="Please send a new version">
          <p className={styles.prose}>{latest.revisionDescription}</p>
        </Alert>
      )}
      {(descriptionWhatAndHow || descriptionWhy || file) && (
        <Card title="Our request">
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
                <FileRow file={file}>{fileAction(file)}</FileRow>
              </Part>
            )}
          </Stack>
        </Card>
      )}
      {isWithheld && (
        <Alert title={latest?.isWithheld ? 'The client is working on an answer' : 'An answer has been started'}>
          A client&apos;s draft is theirs until they submit it, so you cannot see it or answer on their behalf.
        </Alert>
      )}
      {!isSubmitted && !isWithheld && (
        <Card title="Your upload">
          <AnswerForm document={document} />
        </Card>
      )}
      {submitted.length > 0 && (
        <Card title="Submitted versions">
          <RevisionHistory revisions={submitted} fileAction={fileAction} />
        </Card>
      )}
    </>
  )
}
