import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { useNavigate } from 'react-router-dom'
import { documentManagementApi } from '~contract/document-management'
import { write } from '~portal/api/write'
import { AccountInput } from '~portal/domain/accounts/AccountInput'
import { useManagedAccounts } from '~portal/domain/accounts/managed-accounts'
import { useAccountName } from '~portal/domain/accounts/use-account-name'
import { documentsLike } from '~portal/domain/documents/documents-like'
import { useSave } from '~portal/domain/editing/use-save'
import { isRegional, useViewer } from '~portal/domain/users/viewer'
import { MESSAGES } from '~portal/lib/messages'
import { Field } from '~portal/ui/form/Field'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { Wizard, type WizardStep } from '~portal/ui/form/Wizard'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { Page } from '~portal/ui/Page'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { CategoriesField, PriorityFields } from '../fields/CommonFields'
import { FileField, useFormFile } from '../fields/FileField'
import { OneClientWarning } from '../fields/OneClientWarning'
import { RequestTextFields } from '../fields/RequestFields'
import { BLANK_REQUEST, CHOOSE_ACCOUNT, requestForm, type RequestValues } from '../fields/schemas'
import { backToList, createdLink, listLink } from '../labels'
import { Summary } from './Summary'

const SECURITY_TYPES = [
  {
    value: 'standard',
    label: 'Standard',
    detail: 'The client answers with facts about the institution, such as a register extract.',
  },
  {
    value: 'sensitive',
    label: 'Sensitive',
    detail: 'The answer holds personal or confidential data, such as a passport. Requests are marked as sensitive.',
  },
] as const

/** A template for all accounts needs an admin of all regions. */
const forOneAccount = requestForm.refine(({ clientId }) => clientId, { path: ['clientId'], error: CHOOSE_ACCOUNT })

function ScopeField({ isRequired }: { isRequired: boolean }): ReactNode {
  const { control } = useFormContext<RequestValues>()
  return (
    <Loaded query={useManagedAccounts()} skeleton={<Skeleton height={90} />}>
      {({ accounts }) => (
        <Field control={control} name="clientId">
          {(field) => (
            <AccountInput
              {...field}
              label={isRequired ? 'Portal account' : 'Only for one portal account (optional)'}
              hint={isRequired && 'Only an admin of all regions can add a template for all portal accounts.'}
              placeholder={isRequired ? 'Name or mandate code' : 'All portal accounts'}
              accounts={accounts}
            />
          )}
        </Field>
      )}
    </Loaded>
  )
}

function TemplateSummary({ fileName }: { fileName: string | undefined }): ReactNode {
  const values = useFormContext<RequestValues>().getValues()
  const accountName = useAccountName()
  return (
    <>
      <Summary
        values={values}
        fileName={fileName}
        facts={[
          { label: 'Security type', value: values.isSensitive ? 'Sensitive' : 'Standard' },
          { label: 'Available for', value: values.clientId ? accountName(values.clientId) : 'All portal accounts' },
        ]}
        texts={[
          { label: 'What to send, and how', value: values.descriptionWhatAndHow },
          { label: 'Why we need it', value: values.descriptionWhy },
        ]}
      />
      <OneClientWarning
        fileName={fileName}
        clientIds={values.clientId ? [values.clientId] : []}
        hasOthers={!values.clientId}
      />
    </>
  )
}

export default function AddKycDocumentPage(): ReactNode {
  const navigate = useNavigate()
  const needsAccount = isRegional(useViewer())
  const form = useZodForm(needsAccount ? forOneAccount : requestForm, BLANK_REQUEST)
  const file = useFormFile({ form })
  const submission = useSave(
    ({ clientId, sendNotifications, ...values }: RequestValues) => {
      const body = { ...values, files: file.uploaded ? [file.uploaded] : [] }
      const request = { query: { clientId: clientId || undefined }, body }
      const evidence = documentsLike({ ...body, clientId }, 'KYC_TEMPLATE', undefined)
      return write(documentManagementApi.createKycTemplate, request, evidence, { about: values.title })
    },
    {
      form,
      beside: file.uploaded,
      done: 'KYC document has been added',
      failed: MESSAGES.notSubmitted('KYC document'),
      onSaved: (created) => navigate(createdLink(created, 'kyc'), AFTER_SAVING),
    },
  )

  const steps: WizardStep<RequestValues>[] = [
    {
      title: 'Security type',
      content: (
        <Field control={form.control} name="isSensitive">
          {({ value, onChange }) => (
            <RadioInput
              label="How confidential is the client's answer?"
              options={SECURITY_TYPES}
              value={value ? 'sensitive' : 'standard'}
              onChange={(type) => onChange(type === 'sensitive')}
            />
          )}
        </Field>
      ),
    },
    {
      title: 'File',
      description: "The title is taken from the file's name.",
      content: <FileField label="Form for the client to fill in" file={file} />,
    },
    {
      title: 'Metadata',
      description: 'Each request that is made from this template starts with these.',
      fields: ['title', 'descriptionWhatAndHow', 'descriptionWhy', 'categoryIds', 'clientId'],
      content: (
        <>
          <RequestTextFields />
          <CategoriesField isOptional />
          <PriorityFields />
          <ScopeField isRequired={needsAccount} />
        </>
      ),
    },
    {
      title: 'Summary',
      description: 'Clients see nothing until you request it from them.',
      content: <TemplateSummary fileName={file.uploaded?.name} />,
    },
  ]

  return (
    <Page
      narrow
      title="Add KYC document"
      description="A template that you can request from one client or from many."
      back={backToList('kyc')}
    >
      <Wizard
        form={form}
        steps={steps}
        submitLabel="Add KYC document"
        action={submission}
        cancelTo={listLink('kyc')}
        hasOtherInput={file.isInUse}
      />
    </Page>
  )
}
