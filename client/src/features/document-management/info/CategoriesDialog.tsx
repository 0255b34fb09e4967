import type { ReactNode } from 'react'
import * as z from 'zod'
import { documentManagementApi } from '../../../../contract/document-management'
import type { DocumentDetails } from '../../../../contract/documents'
import { useApi } from '../../../api/use-api'
import { useWrite } from '../../../api/use-write'
import { readDocument } from '../../../domain/documents/document-reads'
import { hasValues } from '../../../domain/editing/merge'
import { reconcile } from '../../../domain/editing/reconcile'
import { isPositive } from '../../../lib/arithmetic'
import { requireWhole } from '../../../lib/require-whole'
import { useKeptState } from '../../../lib/kept-input'
import { MESSAGES } from '../../../lib/messages'
import { notify } from '../../../lib/notices'
import { Alert } from '../../../ui/Alert'
import { FormDialog } from '../../../ui/form/FormDialog'
import { useSubmission } from '../../../ui/form/use-submission'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { CategoriesField } from '../fields/CommonFields'
import { categoryIdsOf, categoryWording, someCategories } from '../fields/schemas'
import { outsideRegionsText } from '../labels'
import { readAccess } from '../recipients'

const schema = z.object({ categoryIds: someCategories })
const valuesOf = ({ categories }: DocumentDetails): z.output<typeof schema> => ({
  categoryIds: categoryIdsOf(categories),
})

export function CategoriesDialog({ document, onClose }: { document: DocumentDetails; onClose: () => void }): ReactNode {
  const write = useWrite()
  const params = { id: document.documentId }
  const [opened] = useKeptState('opened document', document)
  const outside = useApi(documentManagementApi.getAccessList, { params }).data?.totalAccessOutsideRegion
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
      {isPositive(outside) && <Alert>{outsideRegionsText(outside ?? null)} This change applies to them too.</Alert>}
      <CategoriesField />
    </FormDialog>
  )
}
