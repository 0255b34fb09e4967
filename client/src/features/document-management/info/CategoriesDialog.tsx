import type { ReactNode } from 'react'
import type { DocumentDetails } from '~contract/documents'
import { useEdit } from '~portal/domain/editing/use-edit'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { editableCategories } from '../editable-documents'
import { CategoriesField } from '../fields/CommonFields'

export function CategoriesDialog({ document, onClose }: { document: DocumentDetails; onClose: () => void }): ReactNode {
  const editor = useEdit(editableCategories(document), document, { onSaved: onClose })
  return (
    <FormDialog title="Change categories" {...editor} onClose={onClose}>
      <CategoriesField />
    </FormDialog>
  )
}
