import { type ReactNode, useState } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import { documentsApi, type Revision } from '../../../../contract/documents'
import { freeText, SUBMISSION_LIMITS, submissionsApi } from '../../../../contract/submissions'
import { useAccount } from '../../../domain/accounts/account'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { useManagesProcess } from '../../../domain/accounts/use-manages-process'
import { useUploads } from '../../../api/use-uploads'
import { hasStatus } from '../../../lib/errors'
import { focusHeading } from '../../../lib/focus-heading'
import { Alert } from '../../../ui/Alert'
import { Field } from '../../../ui/form/Field'
import { Form } from '../../../ui/form/Form'
import { LeaveWarning } from '../../../ui/form/LeaveWarning'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { TextInput } from '../../../ui/inputs/TextInput'
import { AnswerButtons } from './AnswerButtons'
import { AnswerFiles } from './AnswerFiles'
import { SavedFile } from './SavedFile'
import { useSending } from './use-sending'

const schema = z.object({ clientComment: freeText })

export default function AnswerForm({ documentId, draft }: { documentId: string; draft?: Revision }): ReactNode {
  const { id: clientId } = useAccount()
  const managesProcess = useManagesProcess()
  const reload = useReload()
  const uploads = useUploads()
  const saved = draft?.files ?? []
  const savedComment = draft?.clientComment ?? ''
  const form = useZodForm(schema, { clientComment: savedComment })
  const comment = useWatch({ control: form.control, name: 'clientComment' })
  // Each save starts the drop zones afresh.
  const [saves, setSaves] = useState(0)

  const sending = useSending(uploads, saved.length, async (type, values: z.output<typeof schema>) => {
    try {
      await call(submissionsApi.submitDocument, {
        params: { id: documentId },
        query: { type },
        body: { ...values, clientId, files: uploads.files },
      })
    } catch (error) {
      // A colleague was first, or an earlier attempt did arrive.
      if (hasStatus(error, 409)) void reload(documentsApi.getDocumentDetails)
      throw error
    }
    await reload(documentsApi.getDocumentDetails)
    uploads.reset()
    setSaves(saves + 1)
    // The form has gone, and the receipt stands at the top.
    if (type === 'submit') focusHeading()
  })

  return (
    <Form form={form} onSubmit={(values) => sending.send('submit', values)}>
      {managesProcess && <Alert>What you upload here is submitted on the client&apos;s behalf.</Alert>}
      {saved.map((file) => (
        <SavedFile key={file.fileId} documentId={documentId} file={file} />
      ))}
      <div inert={Boolean(sending.pending)}>
        <AnswerFiles key={saves} uploads={uploads} saved={saved.length} />
      </div>
      <Field control={form.control} name="clientComment">
        {(field) => <TextInput {...field} label="Comment (optional)" rows={3} limit={SUBMISSION_LIMITS.text} />}
      </Field>
      <AnswerButtons sending={sending} onDraft={form.handleSubmit((values) => sending.send('draft', values))} />
      <LeaveWarning when={comment.trim() !== savedComment || uploads.isBusy || uploads.files.length > 0} />
    </Form>
  )
}
