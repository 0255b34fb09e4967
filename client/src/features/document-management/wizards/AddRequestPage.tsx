import { type ReactNode, useRef } from 'react'
import { useWatch } from 'react-hook-form'
import { useNavigate, useSearchParams } from 'react-router-dom'
import { accountsApi } from '~contract/accounts'
import { documentManagementApi } from '~contract/document-management'
import type { DocumentDetails } from '~contract/documents'
import { widgetLink } from '~shared/widgets'
import { useApi, useReadOnce } from '~portal/api/use-api'
import { write } from '~portal/api/write'
import { AccountInput } from '~portal/domain/accounts/AccountInput'
import { documentOrStoreLink } from '~portal/domain/documents/created-link'
import { readDocument } from '~portal/domain/documents/document-reads'
import { documentsLike } from '~portal/domain/documents/documents-like'
import { changesBetween } from '~portal/domain/editing/merge'
import { useSave } from '~portal/domain/editing/use-save'
import { useViewer, worksIn } from '~portal/domain/users/viewer'
import { useKeptState } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { ask } from '~portal/lib/questions'
import { Field } from '~portal/ui/form/Field'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { Wizard, type WizardStep } from '~portal/ui/form/Wizard'
import { Grid } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { ErrorState } from '~portal/ui/ViewState'
import { CategoriesField, NotifyField, PriorityFields, SensitiveField } from '../fields/CommonFields'
import { FileField, useFormFile } from '../fields/FileField'
import { OneClientWarning } from '../fields/OneClientWarning'
import { RequestTextFields } from '../fields/RequestFields'
import { BLANK_REQUEST, CHOOSE_ACCOUNT, requestForm, type RequestValues, requestValuesOf } from '../fields/schemas'
import { backToList, createdLink } from '../labels'
import { LoadedDocument } from '../LoadedDocument'
import { TemplateSelect } from './TemplateSelect'

const schema = requestForm.refine(({ clientId }) => clientId, { path: ['clientId'], error: CHOOSE_ACCOUNT })

const TITLE = 'Request a document'

const REPLACE_UPLOAD = {
  title: 'Replace the form that you uploaded?',
  body: 'A template comes with a form of its own.',
  answers: { replace: "Use the template's" },
  dismissal: 'Keep mine',
}

function RequestWizard({ firstTemplate }: { firstTemplate?: DocumentDetails }): ReactNode {
  const navigate = useNavigate()
  const [params] = useSearchParams()
  const viewer = useViewer()
  const { isStaff, selectableAccounts: accounts } = viewer
  const preselected =
    accounts.find(({ id }) => id === params.get('clientId')) ??
    (isStaff || accounts.length > 1 ? undefined : accounts[0])
  const form = useZodForm(schema, {
    ...BLANK_REQUEST,
    ...(firstTemplate && requestValuesOf(firstTemplate)),
    clientId: preselected?.id ?? '',
  })
  const clientId = useWatch({ control: form.control, name: 'clientId' })
  const chosen = accounts.find(({ id }) => id === clientId)
  const actsAsCaptain = chosen !== undefined && !worksIn(viewer, chosen.region)
  const account = useApi(
    accountsApi.getClientAccount,
    chosen && (preselected || actsAsCaptain) ? { body: { clientAccountId: clientId } } : null,
  )
  const refusal =
    actsAsCaptain && account.data?.isDealCaptain === false
      ? 'You are not a deal captain of this account, so you cannot request documents from it.'
      : undefined

  const file = useFormFile({ isOptional: true, form })
  const [lastTemplate, setTemplate] = useKeptState('template', firstTemplate)
  // A template for one account lapses when another account is chosen.
  const template = lastTemplate && [null, clientId].includes(lastTemplate.clientId) ? lastTemplate : undefined

  const lastApplied = useRef<ReturnType<typeof requestValuesOf>>(
    firstTemplate ? requestValuesOf(firstTemplate) : BLANK_REQUEST,
  )

  /** A template fills in what the user has not typed or chosen themselves. */
  async function applyTemplate(next: DocumentDetails | undefined): Promise<void> {
    if (!next) return setTemplate(next)
    if (file.isInUse) await ask(REPLACE_UPLOAD)
    const { title, ...others } = form.getValues()
    const entered = { ...others, title: file.isSuggestedTitle(title) ? lastApplied.current.title : title }
    const own = changesBetween(lastApplied.current, entered)
    const kept = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== ''))
    lastApplied.current = requestValuesOf(next)
    setTemplate(next)
    file.upload.clear()
    form.reset({ ...entered, ...lastApplied.current, ...kept }, { keepDefaultValues: true })
  }

  const processPage = account.data?.processType
    ? { to: widgetLink('PROCESS', clientId), label: 'Ongoing process' }
    : undefined
  const back = processPage ?? (isStaff ? backToList('requests') : { to: links.selectClient, label: 'Accounts' })
  const attachment = template
    ? { requestFileId: template.file?.fileId }
    : { files: file.uploaded ? [file.uploaded] : [] }
  const submission = useSave(
    (values: RequestValues) => {
      const body = { ...values, ...attachment }
      const evidence = documentsLike(body, 'DOCUMENT_REQUEST', clientId)
      return write(documentManagementApi.createRequest, { body }, evidence, { about: values.title })
    },
    {
      form,
      beside: attachment,
      done: 'Request has been sent',
      failed: MESSAGES.notSubmitted('request'),
      onSaved(created) {
        const page = actsAsCaptain ? documentOrStoreLink(created, clientId) : createdLink(created, 'requests')
        return navigate(processPage?.to ?? page, AFTER_SAVING)
      },
    },
  )

  const steps: WizardStep<RequestValues>[] = [
    {
      title: 'Details',
      description: 'What you need, and from whom.',
      fields: ['clientId', 'title', 'descriptionWhatAndHow', 'descriptionWhy'],
      check: () => !refusal,
      content: (
        <>
          <Grid>
            <Field control={form.control} name="clientId">
              {(field) => <AccountInput {...field} error={field.error ?? refusal} accounts={accounts} />}
            </Field>
            {isStaff && <TemplateSelect clientId={clientId} value={template} onChange={applyTemplate} />}
          </Grid>
          {account.error && (
            <ErrorState error={account.error} onRetry={() => void account.mutate()} isRetrying={account.isValidating} />
          )}
          <RequestTextFields />
          {!template && <FileField label="Form for the client to fill in (optional)" file={file} />}
          <OneClientWarning fileName={file.uploaded?.name} clientIds={clientId ? [clientId] : []} />
        </>
      ),
    },
    {
      title: 'Parameters',
      description: `How the request appears to ${chosen?.name}.`,
      fields: ['categoryIds'],
      content: (
        <>
          <PriorityFields />
          <SensitiveField />
          <CategoriesField isOptional clientId={isStaff ? undefined : clientId} />
          <NotifyField />
        </>
      ),
    },
  ]

  return (
    <Page narrow title={TITLE} back={back}>
      <Wizard
        form={form}
        steps={steps}
        submitLabel="Send request"
        action={submission}
        cancelTo={back.to}
        hasOtherInput={file.isInUse || lastTemplate !== firstTemplate}
        isLoading={account.isLoading && !account.error}
      />
    </Page>
  )
}

function FromTemplate({ documentId }: { documentId: string }): ReactNode {
  const query = useReadOnce(readDocument, [documentId])
  return (
    <LoadedDocument title={TITLE} query={query}>
      {(document) => <RequestWizard firstTemplate={document.type === 'KYC_TEMPLATE' ? document : undefined} />}
    </LoadedDocument>
  )
}

export default function AddRequestPage(): ReactNode {
  const templateId = useSearchParams()[0].get('templateId')
  return templateId ? <FromTemplate documentId={templateId} /> : <RequestWizard />
}
