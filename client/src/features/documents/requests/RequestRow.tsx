import { type ReactNode, useRef } from 'react'
import { Link } from 'react-router-dom'
import { type DocumentDetails, documentsApi, type DocumentSummary } from '~contract/documents'
import { useApi } from '~portal/api/use-api'
import { useAccount } from '~portal/domain/accounts/account'
import { isRefusal } from '~portal/lib/errors'
import { joined } from '~portal/lib/labels'
import { KeptScope } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { Stack } from '~portal/ui/Layout'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import AnswerForm, { type AnswerRow } from '../answer/AnswerForm'
import { RevisionReason, UnlessWithheld, WhatIsAsked } from '../details/RequestParts'
import { DocumentTags } from '../DocumentTags'
import styles from './Requests.module.css'

function Answer({ document, row }: { document: DocumentDetails; row: AnswerRow }): ReactNode {
  if (document.state === 'CLIENT_SUBMITTED') {
    const by = document.revisions.at(-1)?.submittedBy
    return <Alert>{joined(['This request has been submitted meanwhile', by && `by ${by}`], ' ')}.</Alert>
  }
  return (
    <div className={styles.columns}>
      <Stack>
        <RevisionReason document={document} />
        <WhatIsAsked document={document} />
      </Stack>
      <UnlessWithheld document={document}>
        <AnswerForm document={document} row={row} />
      </UnlessWithheld>
    </div>
  )
}

interface RequestRowProps extends AnswerRow {
  request: DocumentSummary
  /** From this page. */
  isSubmitted: boolean
}

export function RequestRow({ request, isSubmitted, ref, onSubmitted }: RequestRowProps): ReactNode {
  const { documentId, title } = request
  const { id: clientId } = useAccount()
  const frame = useRef<HTMLDivElement>(null)
  const details = useApi(documentsApi.getDocumentDetails, isSubmitted ? null : { body: { documentId, clientId } })

  function showReceipt(): void {
    // The form is about to go, and would take the keyboard's place with it.
    if (frame.current?.contains(document.activeElement)) frame.current.focus({ preventScroll: true })
    onSubmitted()
  }

  function content(): ReactNode {
    if (isSubmitted) return <Alert tone="positive">Received. We will be in touch if anything else is needed.</Alert>
    if (isRefusal(details.error)) return <Alert tone="warning">This request has been withdrawn, or has expired.</Alert>
    return (
      <Loaded query={details} skeleton={<Skeleton height={220} />}>
        {(document) => <Answer document={document} row={{ ref, onSubmitted: showReceipt }} />}
      </Loaded>
    )
  }

  return (
    <div ref={frame} tabIndex={-1} className={styles.row}>
      <Card
        title={<Link to={links.document(documentId, clientId)}>{title}</Link>}
        actions={<DocumentTags document={isSubmitted ? { ...request, state: 'CLIENT_SUBMITTED' } : request} />}
      >
        <KeptScope value={documentId}>{content()}</KeptScope>
      </Card>
    </div>
  )
}
