import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import * as z from 'zod'
import { type Category, documentsApi } from '~contract/documents'
import { freeText, SUBMISSION_LIMITS, submissionsApi, submissionTitle } from '~contract/submissions'
import { useWrite } from '~portal/api/use-write'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { useUploads } from '~portal/api/use-uploads'
import { documentOrStoreLink } from '~portal/domain/documents/created-link'
import { documentsTitled } from '~portal/domain/documents/document-reads'
import { useUnsavedInput } from '~portal/lib/unsaved'
import { Card } from '~portal/ui/Card'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Grid } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { AnswerButtons } from './answer/AnswerButtons'
import { AnswerFiles } from './answer/AnswerFiles'
import { useSending } from './answer/use-sending'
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
  const write = useWrite()
  const uploads = useUploads()
  const categoryId = categories.find(({ categoryName }) => categoryName === 'Other')?.id ?? ''
  const form = useZodForm(schema, { title: '', categoryId, clientComment: '', isSensitive: false })
  useUnsavedInput(form.formState.isDirty || uploads.isBusy || uploads.files.length > 0)
  const sending = useSending(uploads, 0, async (type, values: z.output<typeof schema>) => {
    const created = await write(
      submissionsApi.createSubmission,
      { query: { type }, body: { ...values, clientId, files: uploads.files } },
      { lookalikes: () => documentsTitled(values.title, 'DOCUMENT_REQUEST', clientId) },
    )
    await navigate(documentOrStoreLink(created, clientId), AFTER_SAVING)
  })
  const options = categories.map(({ id, categoryName }) => ({ value: id, label: categoryName }))

  return (
    <Form form={form} onSubmit={(values) => sending.send('submit', values)}>
      <Grid>
        <Field control={form.control} name="title">
          {(field) => <TextInput {...field} label="Title" limit={SUBMISSION_LIMITS.title} />}
        </Field>
        <Field control={form.control} name="categoryId">
          {(field) => <SelectInput {...field} label="Category" options={options} />}
        </Field>
      </Grid>
      <div inert={Boolean(sending.pending)}>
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
      <AnswerButtons sending={sending} onDraft={form.handleSubmit((values) => sending.send('draft', values))} />
    </Form>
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
