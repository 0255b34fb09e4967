import type { ReactNode } from 'react'
import { FormProvider, useFormContext } from 'react-hook-form'
import { useNavigate, useSearchParams } from 'react-router-dom'
import * as z from 'zod'
import { DOCUMENT_LIMITS, documentFields, documentManagementApi, type NewRequest } from '~contract/document-management'
import { useWrite } from '~portal/api/use-write'
import { documentsTitled, readDocument } from '~portal/domain/documents/document-reads'
import { useViewer } from '~portal/domain/users/viewer'
import { countOf, formatNumber } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { ButtonLink } from '~portal/ui/Button'
import { Stats } from '~portal/ui/Figure'
import { Field } from '~portal/ui/form/Field'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useSubmission } from '~portal/ui/form/use-submission'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { Wizard, type WizardStep } from '~portal/ui/form/Wizard'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { CheckboxList } from '../fields/CheckboxList'
import { NotifyField } from '../fields/CommonFields'
import { RecipientsField } from '../fields/DocumentFields'
import { CHOOSE_ACCOUNTS, requestValuesOf } from '../fields/schemas'
import { backToList, listLink } from '../labels'
import { useKycTemplates } from '../queries'
import { Texts } from '../Texts'
import { accountNames } from './Summary'

const { bulkDocuments, bulkRequests } = DOCUMENT_LIMITS
const TOTAL_LIMIT = `Documents times accounts may come to at most ${formatNumber(bulkRequests)} requests.`

const schema = z
  .object({
    templateIds: z
      .array(z.string())
      .min(1, 'Choose at least one KYC document')
      .max(bulkDocuments, `Choose at most ${bulkDocuments} KYC documents`),
    clientIds: documentFields.clientIds.min(1, CHOOSE_ACCOUNTS),
    sendNotifications: z.boolean(),
  })
  .refine(({ templateIds, clientIds }) => templateIds.length * clientIds.length <= bulkRequests, {
    path: ['clientIds'],
    error: TOTAL_LIMIT,
  })
type Values = z.output<typeof schema>

async function requestFrom(documentId: string): Promise<NewRequest> {
  const template = await readDocument(documentId)
  return { ...requestValuesOf(template), requestFileId: template.file?.fileId }
}

function TemplatesField(): ReactNode {
  const { control } = useFormContext<Values>()
  return (
    <Loaded query={useKycTemplates()} skeleton={<Skeleton height={280} />}>
      {(templates) => {
        const options = templates
          .filter(({ clientId }) => !clientId)
          .map(({ documentId, title, fileName, isSensitive }) => ({
            value: documentId,
            label: title,
            detail: [fileName, isSensitive && 'sensitive'].filter(Boolean).join(' · '),
          }))
        return options.length > 0 ? (
          <Field control={control} name="templateIds">
            {(field) => (
              <CheckboxList
                {...field}
                label="Documents to request"
                hint={`At most ${bulkDocuments}. Templates for one account are not listed.`}
                options={options}
                value={field.value.filter((id) => options.some(({ value }) => value === id))}
                minColumn={600}
              />
            )}
          </Field>
        ) : (
          <EmptyState
            title="There are no KYC templates yet"
            action={<ButtonLink to={links.addKycDocument}>Add KYC document</ButtonLink>}
          >
            A bulk request is made from templates.
          </EmptyState>
        )
      }}
    </Loaded>
  )
}

function BulkSummary(): ReactNode {
  const { templateIds, clientIds } = useFormContext<Values>().getValues()
  const accounts = useViewer().selectableAccounts.filter(({ id }) => clientIds.includes(id))
  return (
    <>
      <Stats
        items={[
          { label: 'KYC documents', value: formatNumber(templateIds.length) },
          { label: 'Portal accounts', value: formatNumber(clientIds.length) },
          { label: 'Requests', value: formatNumber(templateIds.length * clientIds.length) },
        ]}
      />
      <Loaded query={useKycTemplates()}>
        {(templates) => (
          <Texts
            items={[
              {
                label: 'Requested',
                value: templates
                  .filter(({ documentId }) => templateIds.includes(documentId))
                  .map(({ title }) => title)
                  .join('\n'),
              },
              { label: 'From', value: accountNames(accounts) },
            ]}
          />
        )}
      </Loaded>
    </>
  )
}

export default function BulkKycPage(): ReactNode {
  const navigate = useNavigate()
  const write = useWrite()
  const [params] = useSearchParams()
  const form = useZodForm(schema, { templateIds: params.getAll('templateId'), clientIds: [], sendNotifications: true })
  const submission = useSubmission(form, MESSAGES.notSubmitted('bulk request'), async ({ templateIds, ...values }) => {
    const requests = await Promise.all(templateIds.map(requestFrom))
    // It is all or nothing, so one request tells of the rest.
    const lookalikes = async (): Promise<{ documentIds: string[] }[]> => {
      const found = await documentsTitled(requests[0]?.title ?? '', 'DOCUMENT_REQUEST', values.clientIds[0])
      return found.map(({ documentId }) => ({ documentIds: [documentId] }))
    }
    await write(documentManagementApi.createBulkRequest, { body: { ...values, requests } }, { lookalikes })
    notify.success(
      `${countOf(requests.length * values.clientIds.length, 'request')} sent to ${countOf(values.clientIds.length, 'portal account')}`,
    )
    await navigate(listLink('requests'), AFTER_SAVING)
  })
  const steps: WizardStep<Values>[] = [
    { title: 'KYC documents', fields: ['templateIds'], content: <TemplatesField /> },
    { title: 'Portal accounts', description: TOTAL_LIMIT, fields: ['clientIds'], content: <RecipientsField /> },
    {
      title: 'Final check',
      description: 'All or nothing: if one request cannot be made, none is.',
      content: (
        <>
          <BulkSummary />
          <NotifyField hint="The e-mail lists the documents together." />
          {submission.failure}
        </>
      ),
    },
  ]
  return (
    <Page
      narrow
      title="Bulk KYC request"
      description="Ask several clients for the same KYC documents."
      back={backToList('kyc')}
    >
      <FormProvider {...form}>
        <Wizard
          form={form}
          steps={steps}
          submitLabel="Send requests"
          onSubmit={submission.run}
          cancelTo={listLink('kyc')}
        />
      </FormProvider>
    </Page>
  )
}
