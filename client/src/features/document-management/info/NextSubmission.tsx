import { ArrowLeft, ArrowRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useLocation } from 'react-router-dom'
import type { DocumentSummary } from '~contract/documents'
import { useReadOnce } from '~portal/api/use-api'
import { fetchAllDocuments } from '~portal/domain/documents/all-documents'
import { ALL_REQUESTS, isSubmitted, newestFirst, queueOf, type SubmissionQueue } from '~portal/domain/requests/requests'
import { formatNumber } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { ButtonLink } from '~portal/ui/Button'
import { Muted, Row } from '~portal/ui/Layout'
import { Loaded } from '~portal/ui/ViewState'

function Steps({ documentId, queue }: { documentId: string; queue: SubmissionQueue }): ReactNode {
  const { submissionIds } = queue
  const place = submissionIds.indexOf(documentId)
  const [previous, next] = [submissionIds[place - 1], submissionIds[place + 1]]
  if (place < 0) return null
  return (
    <nav aria-label="Submissions" className="screen-only">
      <Row>
        <Muted>
          Submission {formatNumber(place + 1)} of {formatNumber(submissionIds.length)}
        </Muted>
        {previous && (
          <ButtonLink icon={ArrowLeft} to={links.documentInfo(previous)} state={queue}>
            Previous
          </ButtonLink>
        )}
        {next && (
          <ButtonLink icon={ArrowRight} to={links.documentInfo(next)} state={queue}>
            Next
          </ButtonLink>
        )}
      </Row>
    </nav>
  )
}

const readQueue = async (): Promise<SubmissionQueue> =>
  queueOf((await fetchAllDocuments(ALL_REQUESTS)).sort(newestFirst))

function AmongAll({ documentId }: { documentId: string }): ReactNode {
  return (
    <Loaded query={useReadOnce(readQueue, [])} skeleton={null}>
      {(queue) => <Steps documentId={documentId} queue={queue} />}
    </Loaded>
  )
}

/**
 * Goes through the submissions of the list that led here, or else through all, newest first. One that is sent back for
 * a revision keeps its place.
 */
export function NextSubmission({ document }: { document: DocumentSummary }): ReactNode {
  const { documentId } = document
  const given = (useLocation().state as Partial<SubmissionQueue> | null)?.submissionIds
  const [wasSubmitted] = useState(isSubmitted(document))
  if (given?.includes(documentId)) return <Steps documentId={documentId} queue={{ submissionIds: given }} />
  return (wasSubmitted || isSubmitted(document)) && <AmongAll documentId={documentId} />
}
