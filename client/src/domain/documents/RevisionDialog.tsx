import type { ReactNode } from 'react'
import * as z from 'zod'
import type { DocumentDetails } from '~contract/documents'
import { revisionDescription, SUBMISSION_LIMITS, submissionsApi } from '~contract/submissions'
import { useRefresh, useWrite } from '~portal/api/use-write'
import { useSubmission } from '~portal/ui/form/use-submission'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { ask } from '~portal/lib/questions'
import { Field } from '~portal/ui/form/Field'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { readDocument } from './document-reads'

const schema = z.object({ revisionDescription, sendNotifications: z.boolean() })

interface RevisionDialogProps {
  document: DocumentDetails
  /** Staff need none; a deal captain works through the account. */
  clientId?: string
  onClose: () => void
}

/** A colleague has asked for a revision first, which the client may even have answered. */
function confirmOvertaken({ state, revisions }: DocumentDetails): Promise<unknown> {
  const asked = revisions.at(-1)?.revisionDescription
  if (state !== 'CLIENT_SUBMITTED')
    throw new Error(`Someone else has asked for a revision meanwhile${asked ? `: '${asked}'` : '.'}`)
  return ask({
    title: 'A newer version has been submitted meanwhile',
    body: 'Your request would send that one back, not the one that you reviewed.',
    answers: { send: 'Send it back anyway' },
    dismissal: 'Do not send',
  })
}

export default function RevisionDialog({ document, clientId, onClose }: RevisionDialogProps): ReactNode {
  const { documentId } = document
  const write = useWrite()
  const refresh = useRefresh()
  const [reviewed] = useKeptState('reviewed versions', document.revisions.length)
  const form = useZodForm(schema, { revisionDescription: '', sendNotifications: true })
  const send = useSubmission(form, MESSAGES.requestNotUpdated, async (values) => {
    const read = (): Promise<DocumentDetails> => readDocument(documentId, clientId)
    // A host need not give the text back.
    const isSavedIn = ({ state, revisions }: DocumentDetails): boolean =>
      state !== 'CLIENT_SUBMITTED' &&
      (revisions.at(reviewed)?.revisionDescription ?? values.revisionDescription) === values.revisionDescription
    const latest = await read()
    if (!isSavedIn(latest) && (latest.state !== 'CLIENT_SUBMITTED' || latest.revisions.length > reviewed)) {
      await refresh(submissionsApi.requestRevision)
      await confirmOvertaken(latest)
    }
    await write(
      submissionsApi.requestRevision,
      { params: { id: documentId }, body: { ...values, clientId } },
      { isSaved: async () => isSavedIn(await read()) },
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
