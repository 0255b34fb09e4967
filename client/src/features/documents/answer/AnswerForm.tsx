import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef, useState } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import { type DocumentDetails, documentsApi } from '~contract/documents'
import { freeText, SUBMISSION_LIMITS } from '~contract/submissions'
import { useAccount } from '~portal/domain/accounts/account'
import { useManagesProcess } from '~portal/domain/accounts/use-manages-process'
import { useUploads } from '~portal/api/use-uploads'
import { orEmpty } from '~portal/domain/editing/editable'
import { useSave } from '~portal/domain/editing/use-save'
import { focusHeading } from '~portal/lib/focus-heading'
import { useKeptState } from '~portal/lib/kept-input'
import { Alert } from '~portal/ui/Alert'
import { Field } from '~portal/ui/form/Field'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { AnswerFiles } from './AnswerFiles'
import { AnswerFrame } from './AnswerFrame'
import { ANSWER_TEXTS, hidesComment, planAnswer, type Step } from './plan-answer'
import { SavedFile } from './SavedFile'

const schema = z.object({ clientComment: freeText })

const HIDDEN_COMMENT = 'The server does not send back the comment that the draft may have.'

/** Submits a form in which the user has entered something, and says whether they had. */
export type SubmitIfEntered = () => boolean

/** Makes the form one of several on a page. */
export interface AnswerRow {
  ref: Ref<SubmitIfEntered>
  onSubmitted: () => void
}

export default function AnswerForm({ document, row }: { document: DocumentDetails; row?: AnswerRow }): ReactNode {
  const { documentId, revisions } = document
  const { id: clientId } = useAccount()
  const managesProcess = useManagesProcess()
  const uploads = useUploads()
  const { files: saved = [], clientComment } = revisions.at(-1) ?? {}
  const [versions, setVersions] = useKeptState('opened versions', revisions.length)
  const [draftComment, setDraftComment] = useKeptState('opened comment', clientComment ?? '')
  const form = useZodForm(schema, { clientComment: draftComment })
  const comment = useWatch({ control: form.control, name: 'clientComment' })
  const hasUpload = uploads.isBusy || uploads.files.length > 0
  const hasFile = hasUpload || saved.length > 0
  const hasInput = comment.trim() !== draftComment || hasUpload
  // Each save starts the drop zones afresh.
  const [saves, setSaves] = useState(0)

  const action = useSave(
    async (step: Step, values: z.output<typeof schema>) => {
      const write = await planAnswer(
        { documentId, clientId, versions, draftFiles: saved, draftComment },
        { step, files: uploads.files, comment: values.clientComment },
      )
      if (!write || !row || step === 'draft') return write
      // The row turns into a receipt. Otherwise each submission would have every other row read again.
      return { ...write, stales: write.stales.filter((name) => name !== documentsApi.getDocumentDetails.name) }
    },
    {
      ...ANSWER_TEXTS,
      form,
      beside: uploads.files,
      hasInput,
      onSaved(_reply, step, values) {
        const left = step === 'draft' ? values.clientComment : ''
        setDraftComment(left)
        form.setValue('clientComment', left)
        uploads.reset()
        setSaves(saves + 1)
        // The form has gone, and the receipt stands at the top.
        if (step === 'submit') (row?.onSubmitted ?? focusHeading)()
      },
    },
  )

  const submitButton = useRef<HTMLButtonElement>(null)
  useImperativeHandle(row?.ref, () => () => {
    if (hasInput) submitButton.current?.click()
    return hasInput
  })

  // What the user has not changed follows the page.
  useEffect(() => {
    const latest = orEmpty(clientComment) ?? draftComment
    if (action.isPending || form.getValues('clientComment').trim() !== draftComment) return
    if (!hasUpload) setVersions(revisions.length)
    if (latest === draftComment) return
    setDraftComment(latest)
    form.setValue('clientComment', latest)
  })

  return (
    <AnswerFrame form={form} action={action} hasFile={hasFile} submitRef={row && submitButton}>
      {managesProcess && !row && <Alert>What you upload here is submitted on the client&apos;s behalf.</Alert>}
      {saved.map((file) => (
        <SavedFile key={file.fileId} documentId={documentId} file={file} />
      ))}
      <div inert={action.isPending}>
        <AnswerFiles key={saves} uploads={uploads} saved={saved.length} />
      </div>
      {(!row || hasFile || comment !== '' || draftComment !== '') && (
        <Field control={form.control} name="clientComment">
          {(field) => (
            <TextInput
              {...field}
              label="Comment (optional)"
              hint={hidesComment(document) && HIDDEN_COMMENT}
              rows={3}
              limit={SUBMISSION_LIMITS.text}
            />
          )}
        </Field>
      )}
    </AnswerFrame>
  )
}
