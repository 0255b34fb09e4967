import type { ReactNode } from 'react'
import * as z from 'zod'
import { documentManagementApi } from '../../../../contract/document-management'
import { type DocumentDetails, documentsApi } from '../../../../contract/documents'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { requireWhole } from '../../../lib/incomplete'
import { MESSAGES } from '../../../lib/messages'
import { notify } from '../../../lib/notices'
import { FormDialog } from '../../../ui/form/FormDialog'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { CategoriesField } from '../fields/CommonFields'
import { categoryIdsOf, someCategories } from '../fields/schemas'
import { useSubmission } from '../fields/use-submission'

const schema = z.object({ categoryIds: someCategories })

export function CategoriesDialog({ document, onClose }: { document: DocumentDetails; onClose: () => void }): ReactNode {
  const reload = useReload()
  const form = useZodForm(schema, { categoryIds: categoryIdsOf(document.categories) })
  const submission = useSubmission(form, MESSAGES.saveFailed, async ({ categoryIds }) => {
    const params = { id: document.documentId }
    const { portalAccounts } = await call(documentManagementApi.getAccessList, { params })
    const body = { categoryIds, clientIdsToUpdate: requireWhole(portalAccounts).map(({ id }) => id) }
    await call(documentManagementApi.updateDocumentCategories, { params, body })
    await reload(documentsApi.getDocumentDetails)
    notify.success('Categories have been updated')
    onClose()
  })
  return (
    <FormDialog title="Change categories" form={form} action={submission} onClose={onClose}>
      <CategoriesField />
    </FormDialog>
  )
}
