import { type ReactNode, useState } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import type { Revision } from '~contract/documents'
import { freeText, SUBMISSION_LIMITS } from '~contract/submissions'
import { useManagesProcess } from '~portal/domain/accounts/use-manages-process'
import { useUploads } from '~portal/api/use-uploads'
import { focusHeading } from '~portal/lib/focus-heading'
import { useKeptState } from '~portal/lib/kept-input'
import { useUnsavedInput } from '~portal/lib/unsaved'
import { Alert } from '~portal/ui/Alert'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { AnswerButtons } from './AnswerButtons'
import { AnswerFiles } from './AnswerFiles'
import { SavedFile } from './SavedFile'
import { useSaveAnswer } from './use-save-answer'
import { useSending } from './use-sending'

const schema = z.object({ clientComment: freeText })

export default function AnswerForm({ documentId, draft }: { documentId: string; draft?: Revision }): ReactNode {
  const managesProcess = useManagesProcess()
  const save = useSaveAnswer(documentId, draft)
  const uploads = useUploads()
  const saved = draft?.files ?? []
  const [savedComment, setSavedComment] = useKeptState('opened comment', draft?.clientComment ?? '')
  const form = useZodForm(schema, { clientComment: savedComment })
  const comment = useWatch({ control: form.control, name: 'clientComment' })
  useUnsavedInput(comment.trim() !== savedComment || uploads.isBusy || uploads.files.length > 0)
  // Each save starts the drop zones afresh.
  const [saves, setSaves] = useState(0)

  const sending = useSending(uploads, saved.length, async (type, values: z.output<typeof schema>) => {
    const now = await save({
      step: type,
      files: uploads.files,
      comment: values.clientComment,
      openedComment: savedComment,
    })
    setSavedComment(now)
    form.setValue('clientComment', now)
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
    </Form>
  )
}
