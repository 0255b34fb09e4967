import type { ReactNode } from 'react'
import * as z from 'zod'
import type { DocumentDetails } from '../../../contract/documents'
import { revisionDescription, SUBMISSION_LIMITS, submissionsApi } from '../../../contract/submissions'
import { useWrite } from '../../api/use-write'
import { useSubmission } from '../../ui/form/use-submission'
import { MESSAGES } from '../../lib/messages'
import { notify } from '../../lib/notices'
import { Field } from '../../ui/form/Field'
import { FormDialog } from '../../ui/form/FormDialog'
import { useZodForm } from '../../ui/form/use-zod-form'
import { TextInput } from '../../ui/inputs/TextInput'
import { CheckboxInput } from '../../ui/inputs/Toggles'
import { readDocument } from './document-reads'

const schema = z.object({ revisionDescription, sendNotifications: z.boolean() })

interface RevisionDialogProps {
  document: DocumentDetails
  /** Staff need none; a deal captain works through the account. */
  clientId?: string
  onClose: () => void
}

export default function RevisionDialog({ document, clientId, onClose }: RevisionDialogProps): ReactNode {
  const { documentId, revisions } = document
  const write = useWrite()
  const form = useZodForm(schema, { revisionDescription: '', sendNotifications: true })
  const send = useSubmission(form, MESSAGES.requestNotUpdated, async (values) => {
    async function isSaved(): Promise<boolean> {
      const latest = await readDocument(documentId, clientId)
      return latest.state !== 'CLIENT_SUBMITTED' || latest.revisions.length > revisions.length
    }
    await write(
      submissionsApi.requestRevision,
      { params: { id: documentId }, body: { ...values, clientId } },
      { isSaved },
    )
    notify.success(MESSAGES.requestUpdated)
    onClose()
  })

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
        {(field) => (
          <CheckboxInput
            {...field}
            label="Tell the client by e-mail"
            hint="Users who switched document notifications off get none."
          />
        )}
      </Field>
    </FormDialog>
  )
}
