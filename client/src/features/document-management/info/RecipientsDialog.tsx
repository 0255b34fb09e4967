import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import * as z from 'zod'
import { type AccessList, documentFields, documentManagementApi } from '../../../../contract/document-management'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { isPositive, requireWhole } from '../../../lib/incomplete'
import { MESSAGES } from '../../../lib/messages'
import { notify } from '../../../lib/notices'
import { FormDialog } from '../../../ui/form/FormDialog'
import { AFTER_SAVING } from '../../../ui/form/LeaveWarning'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { NotifyField } from '../fields/CommonFields'
import { RecipientsField } from '../fields/DocumentFields'
import { CHOOSE_ACCOUNTS } from '../fields/schemas'
import { useSubmission } from '../fields/use-submission'
import { listLink } from '../labels'

export function RecipientsDialog({
  documentId,
  access,
  onClose,
}: {
  documentId: string
  access: AccessList
  onClose: () => void
}): ReactNode {
  const reload = useReload()
  const navigate = useNavigate()
  const clientIds = documentFields.clientIds.min(isPositive(access.totalAccessOutsideRegion) ? 0 : 1, CHOOSE_ACCOUNTS)
  const form = useZodForm(z.object({ clientIds, sendNotifications: z.boolean() }), {
    clientIds: access.portalAccounts.map(({ id }) => id),
    sendNotifications: access.sendNotifications ?? true,
  })
  const submission = useSubmission(form, MESSAGES.saveFailed, async (body) => {
    requireWhole(access.portalAccounts)
    await call(documentManagementApi.updateAccessList, { params: { id: documentId }, body })
    notify.success('Access list has been updated')
    // Without a recipient in their regions, the user can no longer open it.
    if (body.clientIds.length === 0) return navigate(listLink(), AFTER_SAVING)
    await reload(documentManagementApi.getAccessList)
    onClose()
  })
  return (
    <FormDialog wide title="Change recipients" form={form} action={submission} onClose={onClose}>
      <RecipientsField />
      <NotifyField hint="Only to the accounts that you add, once they can see the document." />
    </FormDialog>
  )
}
