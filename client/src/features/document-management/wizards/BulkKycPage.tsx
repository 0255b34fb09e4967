import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { useNavigate, useSearchParams } from 'react-router-dom'
import * as z from 'zod'
import { DOCUMENT_LIMITS, documentFields, documentManagementApi, type NewRequest } from '~contract/document-management'
import type { Lookalike } from '~portal/api/evidence'
import { type Write, write } from '~portal/api/write'
import { readDocument } from '~portal/domain/documents/document-reads'
import { documentsLike } from '~portal/domain/documents/documents-like'
import { useSave } from '~portal/domain/editing/use-save'
import { useViewer } from '~portal/domain/users/viewer'
import { countOf, formatNumber } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { ButtonLink } from '~portal/ui/Button'
import { Stats } from '~portal/ui/Figure'
import { Field } from '~portal/ui/form/Field'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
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

async function bulkRequest({ templateIds, ...values }: Values): Promise<Write> {
  const requests = await Promise.all(templateIds.map(requestFrom))
  // It is all or nothing, so one request tells of the rest.
  const first = documentsLike(requests[0] ?? { title: '' }, 'DOCUMENT_REQUEST', values.clientIds[0])
  const lookalikes = async (): Promise<Lookalike<{ documentIds: string[] }>[]> =>
    (await first.lookalikes()).map(({ reply, isAsSent }) => ({ reply: { documentIds: [reply.documentId] }, isAsSent }))
  const body = { ...values, requests }
  const options = { about: 'Bulk KYC request', madeFor: [...templateIds, ...values.clientIds] }
  return write(documentManagementApi.createBulkRequest, { body }, { lookalikes }, options)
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
  const [params] = useSearchParams()
  const form = useZodForm(schema, { templateIds: params.getAll('templateId'), clientIds: [], sendNotifications: true })
  const submission = useSave(bulkRequest, {
    form,
    done: ({ templateIds, clientIds }) =>
      `${countOf(templateIds.length * clientIds.length, 'request')} sent to ${countOf(clientIds.length, 'portal account')}`,
    failed: MESSAGES.notSubmitted('bulk request'),
    onSaved: () => navigate(listLink('requests'), AFTER_SAVING),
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
      <Wizard form={form} steps={steps} submitLabel="Send requests" action={submission} cancelTo={listLink('kyc')} />
    </Page>
  )
}
