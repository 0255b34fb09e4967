import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { useNavigate } from 'react-router-dom'
import type { AccessList } from '~contract/document-management'
import type { DocumentDetails } from '~contract/documents'
import { useEdit } from '~portal/domain/editing/use-edit'
import { isPositive } from '~portal/lib/arithmetic'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { editableRecipients } from '../editable-documents'
import { NotifyField } from '../fields/CommonFields'
import { RecipientsField } from '../fields/DocumentFields'
import { OneClientWarning } from '../fields/OneClientWarning'
import { listLink } from '../labels'

interface RecipientsDialogProps {
  document: DocumentDetails
  access: AccessList
  onClose: () => void
}

export function RecipientsDialog({ document, access, onClose }: RecipientsDialogProps): ReactNode {
  const navigate = useNavigate()
  const editor = useEdit(editableRecipients(document, access), access, {
    beforeRefresh: ({ clientIds }) => clientIds.length === 0 && navigate(listLink(), AFTER_SAVING),
    onSaved: onClose,
  })
  const chosen = useWatch({ control: editor.form.control, name: 'clientIds' })
  const hasOthers = isPositive(access.totalAccessOutsideRegion)
  return (
    <FormDialog wide title="Change recipients" {...editor} onClose={onClose}>
      <RecipientsField />
      <OneClientWarning fileName={document.fileName} clientIds={chosen} hasOthers={hasOthers} />
      <NotifyField hint="Only to the accounts that you add, once they can see the document." />
    </FormDialog>
  )
}
