import type { ReactNode } from 'react'
import * as z from 'zod'
import { documentsApi, type DocumentSummary } from '../../../contract/documents'
import { revisionDescription, SUBMISSION_LIMITS, submissionsApi } from '../../../contract/submissions'
import { useAccount } from '../accounts/account'
import { call } from '../../api/call'
import { useReload } from '../../api/use-api'
import { failureNotice } from '../../lib/failure-notice'
import { MESSAGES } from '../../lib/messages'
import { notify } from '../../lib/notices'
import { useAction } from '../../lib/use-action'
import { Field } from '../../ui/form/Field'
import { FormDialog } from '../../ui/form/FormDialog'
import { useZodForm } from '../../ui/form/use-zod-form'
import { TextInput } from '../../ui/inputs/TextInput'
import { CheckboxInput } from '../../ui/inputs/Toggles'

const schema = z.object({ revisionDescription, sendNotifications: z.boolean() })

export default function RevisionDialog({
  document,
  onClose,
}: {
  document: DocumentSummary
  onClose: () => void
}): ReactNode {
  const { id: clientId } = useAccount()
  const reload = useReload()
  const form = useZodForm(schema, { revisionDescription: '', sendNotifications: true })
  const send = useAction(async (values: z.output<typeof schema>) => {
    await call(submissionsApi.requestRevision, { params: { id: document.documentId }, body: { ...values, clientId } })
    await reload(documentsApi.getDocumentDetails)
    notify.success(MESSAGES.requestUpdated)
    onClose()
  }, failureNotice(MESSAGES.requestNotUpdated))

  return (
    <FormDialog
      title={`Request a revision of '${document.title}'`}
      submitLabel="Request revision"
      form={form}
      action={send}
      onClose={onClose}
    >
      <Field control={form.control} name="revisionDescription">
        {(field) => <TextInput {...field} label="What needs to change?" rows={4} limit={SUBMISSION_LIMITS.text} />}
      </Field>
      <Field control={form.control} name="sendNotifications">
        {(field) => <CheckboxInput {...field} label="Tell the client by e-mail" />}
      </Field>
    </FormDialog>
  )
}
