import { Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import { useParams, useSearchParams } from 'react-router-dom'
import { type DocumentDetails, typeOf } from '~contract/documents'
import { useReadOnce } from '~portal/api/use-api'
import { readDocument } from '~portal/domain/documents/document-reads'
import { useViewer } from '~portal/domain/users/viewer'
import { isPositive } from '~portal/lib/arithmetic'
import { links } from '~portal/lib/links'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { readAccess } from '../editable-documents'
import { editObstacle, ONLY_RECIPIENTS, outsideRegionsText } from '../labels'
import { LoadedDocument } from '../LoadedDocument'
import { EditPublished } from './EditPublished'
import { EditRequest } from './EditRequest'

const TITLES = { DOCUMENT: 'Edit document', DOCUMENT_REQUEST: 'Edit request', KYC_TEMPLATE: 'Edit KYC document' }

function Locked({ children, action }: { children: ReactNode; action?: ReactNode }): ReactNode {
  return (
    <Card>
      <EmptyState icon={Lock} title="This cannot be edited" action={action}>
        {children}
      </EmptyState>
    </Card>
  )
}

function PublishedForm({ document }: { document: DocumentDetails }): ReactNode {
  const id = document.documentId
  const query = useReadOnce(readAccess, [id])
  return (
    <Loaded query={query} skeleton={<Skeleton height={360} />}>
      {(access) =>
        isPositive(access.totalAccessOutsideRegion) ? (
          <Locked action={<ButtonLink to={links.documentAccess(id)}>Open the access list</ButtonLink>}>
            {outsideRegionsText(access.totalAccessOutsideRegion)} {ONLY_RECIPIENTS}
          </Locked>
        ) : (
          <EditPublished document={{ ...document, ...access }} />
        )
      }
    </Loaded>
  )
}

export default function EditDocumentPage(): ReactNode {
  const { documentId = '' } = useParams()
  const [params] = useSearchParams()
  const clientId = params.get('clientId') || undefined
  const viewer = useViewer()
  const query = useReadOnce(readDocument, [documentId, clientId])
  const returnTo = clientId ? links.document(documentId, clientId) : links.documentInfo(documentId)

  return (
    <LoadedDocument title={TITLES.DOCUMENT} query={query}>
      {(document) => {
        const obstacle = editObstacle(document, viewer)
        return (
          <Page key={documentId} narrow title={TITLES[typeOf(document)]} back={{ to: returnTo, label: document.title }}>
            {obstacle && <Locked>{obstacle}</Locked>}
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
