import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { useParams, useSearchParams } from 'react-router-dom'
import { type DocumentDetails, typeOf } from '~contract/documents'
import { readDocument } from '~portal/domain/documents/document-reads'
import { useViewer } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { editObstacle } from '../labels'
import { LoadedDocument } from '../LoadedDocument'
import { useReadOnce } from '../queries'
import { readAccess } from '../recipients'
import { EditPublished } from './EditPublished'
import { EditRequest } from './EditRequest'

const TITLES = { DOCUMENT: 'Edit document', DOCUMENT_REQUEST: 'Edit request', KYC_TEMPLATE: 'Edit KYC document' }

function PublishedForm({ document }: { document: DocumentDetails }): ReactNode {
  const id = document.documentId
  const query = useReadOnce(id, () => readAccess(id))
  return (
    <Loaded query={query} skeleton={<Skeleton height={360} />}>
      {(access) => <EditPublished document={document} access={access} />}
    </Loaded>
  )
}

export default function EditDocumentPage(): ReactNode {
  const { documentId = '' } = useParams()
  const [params] = useSearchParams()
  const clientId = params.get('clientId') || undefined
  const viewer = useViewer()
  const query = useReadOnce(`${documentId} ${clientId}`, () => readDocument(documentId, clientId))
  const returnTo = clientId ? links.document(documentId, clientId) : links.documentInfo(documentId)

  return (
    <LoadedDocument title={TITLES.DOCUMENT} query={query}>
      {(document) => {
        const obstacle = editObstacle(document, viewer)
        return (
          <Page key={documentId} narrow title={TITLES[typeOf(document)]} back={{ to: returnTo, label: document.title }}>
            {obstacle && (
              <Card>
                <EmptyState icon={Lock} title="This cannot be edited">
                  {obstacle}
                </EmptyState>
              </Card>
            )}
            {!obstacle &&
              (typeOf(document) === 'DOCUMENT' ? (
                <PublishedForm document={document} />
              ) : (
                <EditRequest document={document} clientId={clientId} returnTo={returnTo} />
              ))}
          </Page>
        )
      }}
    </LoadedDocument>
  )
}
