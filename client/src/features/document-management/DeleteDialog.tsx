import type { ReactNode } from 'react'
import { REGIONS } from '../../../contract/common'
import { documentManagementApi } from '../../../contract/document-management'
import { type DocumentSummary, typeOf } from '../../../contract/documents'
import { call } from '../../api/call'
import { useAccountName } from '../../domain/accounts/use-account-name'
import { useViewer } from '../../domain/users/viewer'
import { countOf } from '../../lib/format'
import { notify } from '../../lib/notices'
import { ConfirmDialog } from '../../ui/Dialog'
import { Muted, Stack } from '../../ui/Layout'
import styles from './DocumentManagement.module.css'

export async function deleteDocuments(documents: DocumentSummary[]): Promise<void> {
  const documentIds = documents.map(({ documentId }) => documentId)
  const keptForOthers = (await call(documentManagementApi.deleteDocuments, { body: { documentIds } }))?.keptForOthers
  notify.success('Documents successfully deleted')
  if (keptForOthers) notify.info(`Portal accounts outside your regions keep ${countOf(keptForOthers, 'document')}.`)
}

interface DeleteDialogProps {
  documents: DocumentSummary[]
  isPending?: boolean
  onConfirm: () => unknown
  onClose: () => void
}

export function DeleteDialog({ documents, ...props }: DeleteDialogProps): ReactNode {
  const accountName = useAccountName()
  const isRegional = useViewer().regions.length < REGIONS.length
  const [first] = documents
  const title = documents.length > 1 ? `Delete ${countOf(documents.length, 'document')}?` : `Delete '${first?.title}'?`
  const includes = (kind: DocumentSummary['type']): boolean => documents.some((document) => typeOf(document) === kind)
  return (
    <ConfirmDialog {...props} title={title} confirmLabel="Delete">
      <Stack gap={3}>
        {documents.length > 1 && (
          <ul className={styles.names}>
            {documents.map(({ documentId, title, clientId }) => (
              <li key={documentId}>
                {title} {clientId && <Muted small>{accountName(clientId)}</Muted>}
              </li>
            ))}
          </ul>
        )}
        <p>
          {includes('DOCUMENT') && 'Clients lose access at once. '}
          {includes('DOCUMENT_REQUEST') && 'Files that the client uploaded are deleted too. '}
          {includes('KYC_TEMPLATE') && 'Requests that were made from a template keep its form. '}
          This cannot be undone.
        </p>
        {isRegional && documents.some(({ type, clientId }) => type === 'DOCUMENT' && !clientId) && (
          <p>Portal accounts outside your regions keep their access.</p>
        )}
      </Stack>
    </ConfirmDialog>
  )
}
