import type { ReactNode } from 'react'
import { type DocumentSummary, typeOf } from '~contract/documents'
import { useAccountName } from '~portal/domain/accounts/use-account-name'
import { isRegional, useViewer } from '~portal/domain/users/viewer'
import { countOf } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { Muted, Stack } from '~portal/ui/Layout'
import styles from './DocumentManagement.module.css'
import { mayDelete } from './labels'

interface DeleteDialogProps {
  documents: DocumentSummary[]
  isPending?: boolean
  onConfirm: () => unknown
  onClose: () => void
}

export function DeleteDialog({ documents, ...props }: DeleteDialogProps): ReactNode {
  const accountName = useAccountName()
  const viewer = useViewer()
  const barred = documents.filter((document) => !mayDelete(document, viewer))
  const [first] = documents
  const title = documents.length > 1 ? `Delete ${countOf(documents.length, 'document')}?` : `Delete '${first?.title}'?`
  const includes = (kind: DocumentSummary['type']): boolean => documents.some((document) => typeOf(document) === kind)
  return (
    <ConfirmDialog {...props} title={title} confirmLabel="Delete" canConfirm={barred.length === 0}>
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
        {isRegional(viewer) && documents.some((document) => typeOf(document) === 'DOCUMENT' && !document.clientId) && (
          <p>Portal accounts outside your regions keep their access.</p>
        )}
        {barred.length > 0 && (
          <Alert tone="warning">
            Only an admin of all regions can delete a template for all portal accounts. Take these out of your
            selection: {barred.map(({ title }) => `'${title}'`).join(', ')}.
          </Alert>
        )}
      </Stack>
    </ConfirmDialog>
  )
}
