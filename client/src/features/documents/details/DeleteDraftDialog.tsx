import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import type { DocumentSummary } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { useDeleteDocuments } from '~portal/domain/documents/use-delete-documents'
import { hasStatus } from '~portal/lib/errors'
import { notify } from '~portal/lib/notices'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useWayBack } from '../use-way-back'

export default function DeleteDraftDialog({
  document,
  onClose,
}: {
  document: DocumentSummary
  onClose: () => void
}): ReactNode {
  const { id: clientId } = useAccount()
  const navigate = useNavigate()
  const back = useWayBack(true)
  const remove = useDeleteDocuments(clientId, {
    onDeleted: () => navigate(back.to, AFTER_SAVING),
    onFailure(error) {
      if (!hasStatus(error, 409)) return false
      onClose()
      notify.error('This document has been submitted meanwhile, so it can no longer be deleted.')
      return true
    },
  })
  return (
    <ConfirmDialog
      title={`Delete the draft '${document.title}'?`}
      confirmLabel="Delete"
      onConfirm={() => remove.run([document])}
      isPending={remove.isPending}
      onClose={onClose}
    >
      Its files and comment will be deleted too. This cannot be undone.
    </ConfirmDialog>
  )
}
