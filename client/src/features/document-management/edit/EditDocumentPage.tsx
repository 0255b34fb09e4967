import { Lock } from 'lucide-react'
import { type ReactNode, useId } from 'react'
import { useParams, useSearchParams } from 'react-router-dom'
import useSWR from 'swr'
import { type AccessList, documentManagementApi } from '../../../../contract/document-management'
import { type DocumentDetails, documentsApi } from '../../../../contract/documents'
import { call } from '../../../api/call'
import { useViewer } from '../../../api/viewer'
import { links } from '../../../lib/links'
import { Card } from '../../../ui/Card'
import { Page } from '../../../ui/Page'
import { EmptyState } from '../../../ui/ViewState'
import { editObstacle } from '../labels'
import { LoadedDocument } from '../LoadedDocument'
import { EditPublished } from './EditPublished'
import { EditRequest } from './EditRequest'

const TITLES = { DOCUMENT: 'Edit document', DOCUMENT_REQUEST: 'Edit request', KYC_TEMPLATE: 'Edit KYC document' }

async function load(
  documentId: string,
  clientId: string | undefined,
): Promise<{ document: DocumentDetails; access?: AccessList }> {
  const document = await call(documentsApi.getDocumentDetails, { body: { documentId, clientId } })
  if (document.type !== 'DOCUMENT') return { document }
  return { document, access: await call(documentManagementApi.getAccessList, { params: { id: documentId } }) }
}

export default function EditDocumentPage(): ReactNode {
  const { documentId = '' } = useParams()
  const [params] = useSearchParams()
  const clientId = params.get('clientId') || undefined
  const { isAdmin } = useViewer()
  // A key for this visit alone: a form must neither start from a cached copy nor be replaced by a reload.
  const query = useSWR([useId(), documentId, clientId], () => load(documentId, clientId), {
    revalidateOnReconnect: false,
  })
  const returnTo = clientId ? links.document(documentId, clientId) : links.documentInfo(documentId)

  return (
    <LoadedDocument title={TITLES.DOCUMENT} query={query}>
      {({ document, access }) => {
        const obstacle = editObstacle(document, isAdmin)
        return (
          <Page key={documentId} narrow title={TITLES[document.type]} back={{ to: returnTo, label: document.title }}>
            {obstacle && (
              <Card>
                <EmptyState icon={Lock} title="This cannot be edited">
                  {obstacle}
                </EmptyState>
              </Card>
            )}
            {!obstacle &&
              (access ? (
                <EditPublished document={document} access={access} />
              ) : (
                <EditRequest document={document} clientId={clientId} returnTo={returnTo} />
              ))}
          </Page>
        )
      }}
    </LoadedDocument>
  )
}
