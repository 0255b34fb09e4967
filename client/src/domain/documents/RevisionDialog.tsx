import type { ReactNode } from 'react'
import * as z from 'zod'
import type { DocumentDetails } from '~contract/documents'
import { revisionDescription, SUBMISSION_LIMITS, submissionsApi } from '~contract/submissions'
import { type Write, write } from '~portal/api/write'
import { askAfterRefresh } from '~portal/domain/editing/confirm-changes'
import { useSave } from '~portal/domain/editing/use-save'
import { Obstacle } from '~portal/lib/errors'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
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

type Values = z.output<typeof schema>

/** `reviewed` counts the versions that the user has seen. A colleague may have asked first, and even been answered. */
async function requestRevision(
  { documentId, title }: DocumentDetails,
  reviewed: number,
  body: Values & { clientId?: string },
): Promise<Write> {
  const read = (): Promise<DocumentDetails> => readDocument(documentId, body.clientId)
  const { state, revisions } = await read()
  const asked = revisions.at(-1)?.revisionDescription
  if (state !== 'CLIENT_SUBMITTED')
    throw new Obstacle(`A revision has been asked for meanwhile${asked ? `: '${asked}'` : '.'}`)
  if (revisions.length > reviewed) {
    await askAfterRefresh({
      title: 'A newer version has been submitted meanwhile',
      body: 'Your request would send that one back, not the one that you reviewed.',
      answers: { send: 'Send it back anyway' },
      dismissal: 'Do not send',
    })
  }
  async function isSaved(): Promise<boolean> {
    const now = await read()
    const added = now.revisions.at(revisions.length)
    // The client may have answered it already, and a host need not give the text back.
    const text = added?.revisionDescription ?? body.revisionDescription
    return (added !== undefined || now.state !== 'CLIENT_SUBMITTED') && text === body.revisionDescription
  }
  return write(submissionsApi.requestRevision, { params: { id: documentId }, body }, { isSaved }, { about: title })
}

export default function RevisionDialog({ document, clientId, onClose }: RevisionDialogProps): ReactNode {
  const [reviewed] = useKeptState('reviewed versions', document.revisions.length)
  const form = useZodForm(schema, { revisionDescription: '', sendNotifications: true })
  const send = useSave((values: Values) => requestRevision(document, reviewed, { ...values, clientId }), {
    form,
    done: MESSAGES.requestUpdated,
    failed: MESSAGES.requestNotUpdated,
    onSaved: onClose,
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
