import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { useNavigate } from 'react-router-dom'
import type { AccountChoice } from '~contract/accounts'
import { documentManagementApi } from '~contract/document-management'
import { accountFinder, mandateCodeProblem } from '~shared/mandate-code'
import { serverDay } from '~portal/api/server-day'
import { write } from '~portal/api/write'
import { AccountInput } from '~portal/domain/accounts/AccountInput'
import { documentsLike } from '~portal/domain/documents/documents-like'
import { useSave } from '~portal/domain/editing/use-save'
import { Obstacle } from '~portal/lib/errors'
import { MESSAGES } from '~portal/lib/messages'
import { Field } from '~portal/ui/form/Field'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { Wizard, type WizardStep } from '~portal/ui/form/Wizard'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { MetadataFields, PublicationFields, RecipientsField } from '../fields/DocumentFields'
import { FileField, useFormFile } from '../fields/FileField'
import { BLANK, documentForm, type DocumentValues } from '../fields/schemas'
import { createdLink, listLink } from '../labels'
import { DocumentCheck } from './DocumentCheck'

const TYPES = [
  {
    value: 'GENERAL',
    label: 'General',
    detail: 'One document for any number of portal accounts, such as a market outlook.',
  },
  {
    value: 'CLIENT_SPECIFIC',
    label: 'Client-specific',
    detail:
      "For one portal account, such as a report or an invoice. Its file name must contain that account's mandate code.",
  },
] as const

interface DocumentWizardProps {
  accounts: AccountChoice[]
  /** Makes it a client-specific document for this account, without the steps that would ask. */
  client?: AccountChoice
  initialType?: DocumentValues['recipientsType']
}

export function DocumentWizard({ accounts, client, initialType = 'GENERAL' }: DocumentWizardProps): ReactNode {
  const navigate = useNavigate()
  const form = useZodForm(documentForm, {
    ...BLANK,
    description: '',
    publicationDate: serverDay(),
    expirationDate: '',
    recipientsType: client ? 'CLIENT_SPECIFIC' : initialType,
    clientId: client?.id ?? '',
    clientIds: [],
  })
  const { control } = form
  const isGeneral = useWatch({ control, name: 'recipientsType' }) === 'GENERAL'
  const file = useFormFile({ form })
  const fileName = file.uploaded?.name ?? ''

  const submission = useSave(
    ({ clientId, clientIds, expirationDate, ...values }: DocumentValues) => {
      if (!file.uploaded) throw new Obstacle('Go back and upload the file.')
      const recipients = isGeneral ? { clientIds } : { portalAccountId: clientId }
      const body = { ...values, ...recipients, expirationDate: expirationDate || null, file: file.uploaded }
      const evidence = documentsLike(body, 'DOCUMENT', isGeneral ? undefined : clientId)
      return write(documentManagementApi.createDocument, { body }, evidence, {
        about: values.title,
        madeFor: recipients.clientIds,
      })
    },
    {
      form,
      beside: file.uploaded,
      done: 'Document has been added',
      failed: MESSAGES.notSubmitted('document'),
      onSaved: (created) => navigate(createdLink(created, isGeneral ? 'general' : 'client'), AFTER_SAVING),
    },
  )

  function suggestAccount(): true {
    const [owner, ...others] = accountFinder(accounts)(fileName)
    if (!client && owner && others.length === 0) form.setValue('clientId', owner.account.id)
    return true
  }

  function checkMandateCode(): boolean {
    const account = accounts.find(({ id }) => id === form.getValues('clientId'))
    const message = !isGeneral && account && mandateCodeProblem(fileName, account)
    if (message) form.setError('clientId', { message }, { shouldFocus: true })
    return !message
  }

  const typeStep: WizardStep<DocumentValues> = {
    title: 'Document type',
    content: (
      <Field control={control} name="recipientsType">
        {(field) => <RadioInput {...field} label="Who is it for?" options={TYPES} />}
      </Field>
    ),
  }
  const contentSteps: WizardStep<DocumentValues>[] = [
    {
      title: 'File',
      description: isGeneral
        ? undefined
        : `The file name must contain the mandate code${client?.mandateCode ? ` ${client.mandateCode}` : " of the client's account"}.`,
      check: suggestAccount,
      content: (
        <FileField label="Document" file={file} nameProblem={client && ((name) => mandateCodeProblem(name, client))} />
      ),
    },
    { title: 'Metadata', fields: ['title', 'description', 'categoryIds'], content: <MetadataFields /> },
    { title: 'Publication', fields: ['publicationDate', 'expirationDate'], content: <PublicationFields /> },
  ]
  const accountsStep: WizardStep<DocumentValues> = {
    title: 'Portal accounts',
    description: isGeneral
      ? 'Connect the accounts that receive this document.'
      : `Connect the account that ${fileName} belongs to.`,
    fields: ['clientId', 'clientIds'],
    check: checkMandateCode,
    content: isGeneral ? (
      <RecipientsField />
    ) : (
      <Field control={control} name="clientId">
        {(field) => <AccountInput {...field} accounts={accounts} />}
      </Field>
    ),
  }
  const finalCheck = {
    title: 'Final check',
    content: <DocumentCheck accounts={accounts} fileName={fileName} />,
  }

  return (
    <Wizard
      form={form}
      steps={client ? [...contentSteps, finalCheck] : [typeStep, ...contentSteps, accountsStep, finalCheck]}
      submitLabel="Add document"
      action={submission}
      cancelTo={listLink(isGeneral ? 'general' : 'client')}
      hasOtherInput={file.isInUse}
    />
  )
}
