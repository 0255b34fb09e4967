import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { useNavigate } from 'react-router-dom'
import * as z from 'zod'
import { type AccessList, documentFields, documentManagementApi } from '~contract/document-management'
import type { DocumentSummary } from '~contract/documents'
import { isGone } from '~portal/api/outcome'
import { useWrite } from '~portal/api/use-write'
import { isSame } from '~portal/domain/editing/merge'
import { reconcile } from '~portal/domain/editing/reconcile'
import { isPositive } from '~portal/lib/arithmetic'
import { requireWhole } from '~portal/lib/require-whole'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useSubmission } from '~portal/ui/form/use-submission'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { NotifyField } from '../fields/CommonFields'
import { RecipientsField } from '../fields/DocumentFields'
import { OneClientWarning } from '../fields/OneClientWarning'
import { CHOOSE_ACCOUNTS } from '../fields/schemas'
import { listLink } from '../labels'
import { readAccess, recipientIds, recipientWording } from '../recipients'

interface RecipientsDialogProps {
  document: DocumentSummary
  access: AccessList
  onClose: () => void
}

export function RecipientsDialog({
  document: { documentId, fileName },
  access,
  onClose,
}: RecipientsDialogProps): ReactNode {
  const write = useWrite()
  const navigate = useNavigate()
  const [opened] = useKeptState('opened recipients', access)
  const hasOthers = isPositive(access.totalAccessOutsideRegion)
  const schema = z.object({
    clientIds: documentFields.clientIds.min(hasOthers ? 0 : 1, CHOOSE_ACCOUNTS),
    sendNotifications: z.boolean(),
  })
  const form = useZodForm(schema, {
    clientIds: recipientIds(opened),
    sendNotifications: access.sendNotifications ?? true,
  })
  const chosen = useWatch({ control: form.control, name: 'clientIds' })
  const submission = useSubmission(form, MESSAGES.saveFailed, async ({ clientIds, sendNotifications }) => {
    const latest = await readAccess(documentId)
    requireWhole(latest.portalAccounts)
    const { merged } = await reconcile(
      {
        opened: { clientIds: recipientIds(opened) },
        entered: { clientIds },
        latest: { clientIds: recipientIds(latest) },
      },
      { clientIds: recipientWording(opened, latest) },
    )
    // Without a recipient in their regions, the user can no longer open it.
    const losesIt = merged.clientIds.length === 0
    const isSaved = async (): Promise<boolean> =>
      losesIt ? isGone(readAccess(documentId)) : isSame(recipientIds(await readAccess(documentId)), merged.clientIds)
    await write(
      documentManagementApi.updateAccessList,
      { params: { id: documentId }, body: { ...merged, sendNotifications } },
      { isSaved },
      { beforeRefresh: () => losesIt && navigate(listLink(), AFTER_SAVING) },
    )
    notify.success('Access list has been updated')
    onClose()
  })
  return (
    <FormDialog wide title="Change recipients" form={form} action={submission} onClose={onClose}>
      <RecipientsField />
      <OneClientWarning fileName={fileName} clientIds={chosen} hasOthers={hasOthers} />
      <NotifyField hint="Only to the accounts that you add, once they can see the document." />
    </FormDialog>
  )
}
