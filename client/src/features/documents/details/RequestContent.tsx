import type { ReactNode } from 'react'
import type { DocumentDetails } from '~contract/documents'
import { FileActions } from '~portal/domain/documents/PdfPreview'
import { formatInstant } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { RevisionHistory } from '~portal/domain/documents/RevisionHistory'
import { lazyPart } from '~portal/ui/lazy'
import { Skeleton } from '~portal/ui/ViewState'
import { RevisionReason, UnlessWithheld, WhatIsAsked } from './RequestParts'

const AnswerForm = lazyPart(() => import('../answer/AnswerForm'), <Skeleton height={320} />)

export function RequestContent({ document }: { document: DocumentDetails }): ReactNode {
  const { documentId, descriptionWhatAndHow, descriptionWhy, file, revisions, state } = document
  const latest = revisions.at(-1)
  const isSubmitted = state === 'CLIENT_SUBMITTED'
  const submitted = revisions.filter((revision) => revision.state === 'CLIENT_SUBMITTED')
  return (
    <>
      {isSubmitted ? (
        <Alert tone="positive" title="Received">
          {latest?.submittedDate && `Submitted on ${formatInstant(latest.submittedDate)}. `}We will be in touch if
          anything else is needed.
        </Alert>
      ) : (
        <RevisionReason document={document} />
      )}
      {(descriptionWhatAndHow || descriptionWhy || file) && (
        <Card title="Our request">
          <WhatIsAsked document={document} />
        </Card>
      )}
      {!isSubmitted && (
        <UnlessWithheld document={document}>
          <Card title="Your upload">
            <AnswerForm document={document} />
          </Card>
        </UnlessWithheld>
      )}
      {submitted.length > 0 && (
        <Card title="Submitted versions">
          <RevisionHistory
            revisions={submitted}
            fileAction={(held) => <FileActions documentId={documentId} file={held} />}
          />
        </Card>
      )}
    </>
  )
}
