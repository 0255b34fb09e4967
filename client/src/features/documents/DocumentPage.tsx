import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import { documentsApi } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { MissingDocument } from '~portal/domain/documents/MissingDocument'
import { isRefusal } from '~portal/lib/errors'
import { Row, Split, Stack } from '~portal/ui/Layout'
import { LeftOutNote } from '~portal/ui/LeftOutNote'
import { Page } from '~portal/ui/Page'
import { QueryError, Skeleton } from '~portal/ui/ViewState'
import { DocumentActions } from './details/DocumentActions'
import { DocumentFacts } from './details/DocumentFacts'
import { PublishedContent } from './details/PublishedContent'
import { RequestContent } from './details/RequestContent'
import { DocumentTags } from './DocumentTags'
import { useWayBack } from './use-way-back'

export default function DocumentPage(): ReactNode {
  const { documentId = '' } = useParams()
  const { id: clientId } = useAccount()
  const query = useApi(documentsApi.getDocumentDetails, { body: { documentId, clientId } })
  const { data: document, error, isValidating } = query
  const back = useWayBack(Boolean(document?.state))

  // A reload that merely fails leaves the page standing, because it may hold a half-written answer.
  if (error && !isValidating && (!document || isRefusal(error))) return <MissingDocument query={query} back={back} />
  if (!document) {
    return (
      // With the key of the loaded page, so that its heading keeps the focus.
      <Page key={documentId} title="Document" back={back}>
        <Skeleton height={480} />
      </Page>
    )
  }
  return (
    <Page
      key={documentId}
      title={document.title}
      back={back}
      description={
        <Row>
          <DocumentTags document={document} />
        </Row>
      }
      actions={<DocumentActions document={document} />}
    >
      <QueryError query={query} />
      <LeftOutNote of={document} />
      <Split>
        <Stack gap={5}>
          {document.state ? <RequestContent document={document} /> : <PublishedContent document={document} />}
        </Stack>
        <DocumentFacts document={document} />
      </Split>
    </Page>
  )
}
