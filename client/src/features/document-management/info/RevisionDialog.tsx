import type { ReactNode } from 'react'
import * as z from 'zod'
import { type DocumentDetails, documentsApi } from '../../../../contract/documents'
import { revisionDescription, SUBMISSION_LIMITS, submissionsApi } from '../../../../contract/submissions'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { MESSAGES } from '../../../lib/messages'
import { notify } from '../../../lib/notices'
import { Field } from '../../../ui/form/Field'
import { FormDialog } from '../../../ui/form/FormDialog'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { TextInput } from '../../../ui/inputs/TextInput'
import { NotifyField } from '../fields/CommonFields'
import { useSubmission } from '../fields/use-submission'

const schema = z.object({ revisionDescription, sendNotifications: z.boolean() })

export function RevisionDialog({ document, onClose }: { document: DocumentDetails; onClose: () => void }): ReactNode {
  const reload = useReload()
  const form = useZodForm(schema, { revisionDescription: '', sendNotifications: true })
  const submission = useSubmission(form, MESSAGES.requestNotUpdated, async (body) => {
    await call(submissionsApi.requestRevision, { params: { id: document.documentId }, body })
    await reload(documentsApi.getDocumentDetails)
    notify.success(MESSAGES.requestUpdated)
    onClose()
  })
  return (
    <FormDialog
      title={`Request a revision of '${document.title}'`}
      submitLabel="Request revision"
      form={form}
      action={submission}
      onClose={onClose}
    >
      <Field control={form.control} name="revisionDescription">
        {(field) => <TextInput {...field} label="What needs to change?" rows={4} limit={SUBMISSION_LIMITS.text} />}
      </Field>
      <NotifyField />
    </FormDialog>
  )
}
