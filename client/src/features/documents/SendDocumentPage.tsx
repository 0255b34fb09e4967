import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import * as z from 'zod'
import { type Category, documentsApi } from '~contract/documents'
import { freeText, SUBMISSION_LIMITS, submissionsApi, submissionTitle } from '~contract/submissions'
import { write } from '~portal/api/write'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { useUploads } from '~portal/api/use-uploads'
import { documentOrStoreLink } from '~portal/domain/documents/created-link'
import { documentsLike } from '~portal/domain/documents/documents-like'
import { useSave } from '~portal/domain/editing/use-save'
import { Card } from '~portal/ui/Card'
import { Field } from '~portal/ui/form/Field'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Grid } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { AnswerFiles } from './answer/AnswerFiles'
import { AnswerFrame } from './answer/AnswerFrame'
import { ANSWER_TEXTS, type Step } from './answer/plan-answer'
import { useWayBack } from './use-way-back'

const schema = z.object({
  title: submissionTitle,
  categoryId: z.string().min(1, 'Choose a category'),
  clientComment: freeText,
  isSensitive: z.boolean(),
})

function SendForm({ categories }: { categories: Category[] }): ReactNode {
  const { id: clientId } = useAccount()
  const navigate = useNavigate()
  const uploads = useUploads()
  const categoryId = categories.find(({ categoryName }) => categoryName === 'Other')?.id ?? ''
  const form = useZodForm(schema, { title: '', categoryId, clientComment: '', isSensitive: false })
  const hasUpload = uploads.isBusy || uploads.files.length > 0
  const action = useSave(
    (type: Step, values: z.output<typeof schema>) => {
      const body = { ...values, clientId, files: uploads.files }
      const evidence = documentsLike({ ...body, isClientInitiated: true }, 'DOCUMENT_REQUEST', clientId)
      return write(submissionsApi.createSubmission, { query: { type }, body }, evidence, { about: values.title })
    },
    {
      ...ANSWER_TEXTS,
      form,
      beside: uploads.files,
      hasInput: form.formState.isDirty || hasUpload,
      onSaved: (created) => navigate(documentOrStoreLink(created, clientId), AFTER_SAVING),
    },
  )
  const options = categories.map(({ id, categoryName }) => ({ value: id, label: categoryName }))

  return (
    <AnswerFrame form={form} action={action} hasFile={hasUpload}>
      <Grid>
        <Field control={form.control} name="title">
          {(field) => <TextInput {...field} label="Title" limit={SUBMISSION_LIMITS.title} />}
        </Field>
        <Field control={form.control} name="categoryId">
          {(field) => <SelectInput {...field} label="Category" options={options} />}
        </Field>
      </Grid>
      <div inert={action.isPending}>
        <AnswerFiles uploads={uploads} />
      </div>
      <Field control={form.control} name="clientComment">
        {(field) => <TextInput {...field} label="Comment (optional)" rows={3} limit={SUBMISSION_LIMITS.text} />}
      </Field>
      <Field control={form.control} name="isSensitive">
        {(field) => (
          <CheckboxInput {...field} label="Mark as sensitive" hint="For personal or confidential information." />
        )}
      </Field>
    </AnswerFrame>
  )
}

export default function SendDocumentPage(): ReactNode {
  const categories = useApi(documentsApi.listCategories, { body: { clientAccountId: useAccount().id } })
  return (
    <Page
      narrow
      title="Send a document"
      description="For anything that we have not asked for. To answer a request, open that request."
      back={useWayBack(true)}
    >
      <Card>
        <Loaded query={categories} skeleton={<Skeleton height={440} />}>
          {(list) => <SendForm categories={list} />}
        </Loaded>
      </Card>
    </Page>
  )
}
