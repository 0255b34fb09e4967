import type { ReactNode } from 'react'
import * as z from 'zod'
import { documentManagementApi } from '~contract/document-management'
import type { DocumentDetails } from '~contract/documents'
import { useWrite } from '~portal/api/use-write'
import { readDocument } from '~portal/domain/documents/document-reads'
import { hasValues } from '~portal/domain/editing/merge'
import { reconcile } from '~portal/domain/editing/reconcile'
import { requireWhole } from '~portal/lib/require-whole'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { useSubmission } from '~portal/ui/form/use-submission'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { CategoriesField } from '../fields/CommonFields'
import { categoryIdsOf, categoryWording, someCategories } from '../fields/schemas'
import { readAccess } from '../recipients'

const schema = z.object({ categoryIds: someCategories })
const valuesOf = ({ categories }: DocumentDetails): z.output<typeof schema> => ({
  categoryIds: categoryIdsOf(categories),
})

export function CategoriesDialog({ document, onClose }: { document: DocumentDetails; onClose: () => void }): ReactNode {
  const write = useWrite()
  const params = { id: document.documentId }
  const [opened] = useKeptState('opened document', document)
  const form = useZodForm(schema, valuesOf(opened))
  const submission = useSubmission(form, MESSAGES.saveFailed, async (entered) => {
    const [latest, access] = await Promise.all([readDocument(params.id), readAccess(params.id)])
    const { merged } = await reconcile(
      { opened: valuesOf(opened), entered, latest: valuesOf(latest) },
      { categoryIds: categoryWording(opened, latest) },
    )
    const body = { ...merged, clientIdsToUpdate: requireWhole(access.portalAccounts).map(({ id }) => id) }
    const isSaved = async (): Promise<boolean> => hasValues(valuesOf(await readDocument(params.id)), merged)
    await write(documentManagementApi.updateDocumentCategories, { params, body }, { isSaved })
    notify.success('Categories have been updated')
    onClose()
  })
  return (
    <FormDialog title="Change categories" form={form} action={submission} onClose={onClose}>
      <CategoriesField />
    </FormDialog>
  )
}
