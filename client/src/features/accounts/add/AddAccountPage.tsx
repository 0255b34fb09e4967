import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import { useNavigate } from 'react-router-dom'
import * as z from 'zod'
import { accountFields, mandateCodeInUse, mandateKey } from '~contract/account-fields'
import { managedAccountsApi } from '~contract/managed-accounts'
import { chosenContacts, type SalesforceAccount, salesforceApi } from '~contract/salesforce'
import type { Lookalike } from '~portal/api/evidence'
import { useApi } from '~portal/api/use-api'
import { type Write, write } from '~portal/api/write'
import { useSave } from '~portal/domain/editing/use-save'
import { useViewer } from '~portal/domain/users/viewer'
import { errorMessage, hasStatus } from '~portal/lib/errors'
import { useKeptState } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { notify } from '~portal/lib/notices'
import { Field } from '~portal/ui/form/Field'
import { AFTER_SAVING } from '~portal/ui/form/LeaveWarning'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { Wizard, type WizardStep } from '~portal/ui/form/Wizard'
import { Page } from '~portal/ui/Page'
import { ROLES_HINT } from '~portal/domain/users/UserParts'
import { Loaded } from '~portal/ui/ViewState'
import { accountForm } from '../account-form'
import { readAccounts } from '../account-reads'
import { AccountInputs } from '../AccountInputs'
import { ContactPicker } from '../ContactPicker'
import { warnOfDisabledNewcomers } from '../disabled-newcomers'
import { DirectorySearch } from './DirectorySearch'
import { FinalCheck } from './FinalCheck'

const schema = accountForm.extend({
  salesforceAccountId: z.string().min(1, 'Choose a Salesforce account'),
  users: chosenContacts,
})
type Values = z.input<typeof schema>

const BLANK: Values = {
  salesforceAccountId: '',
  name: '',
  mandateCode: '',
  portfolioId: '',
  service: '',
  accountType: '',
  country: '',
  region: 'OTHER',
  relationshipManagerId: '',
  users: [],
}

function newAccount(body: z.output<typeof schema>): Write<{ clientAccountId: string | null }> {
  async function lookalikes(): Promise<Lookalike<{ clientAccountId: string }>[]> {
    const twins = (await readAccounts()).filter(({ mandateCode, name }) =>
      mandateCode ? mandateKey(mandateCode) === mandateKey(body.mandateCode) : name === body.name,
    )
    return twins.map(({ id, name }) => ({ reply: { clientAccountId: id }, isAsSent: () => name === body.name }))
  }
  return write(managedAccountsApi.createAccount, { body }, { lookalikes }, { about: body.name })
}

export default function AddAccountPage(): ReactNode {
  const { selectableAccounts } = useViewer()
  const navigate = useNavigate()
  const form = useZodForm(schema, BLANK)
  const values = useWatch({ control: form.control }) as Values
  const [source, setSource] = useKeptState<SalesforceAccount | undefined>('Salesforce account', undefined)
  const contacts = useApi(
    salesforceApi.listSalesforceContacts,
    source ? { body: { salesforceAccountId: source.salesforceAccountId } } : null,
  )

  function choose(account: SalesforceAccount): void {
    if (account.salesforceAccountId === source?.salesforceAccountId) return
    // What was typed belongs to the other client's mandate.
    if (source) form.reset(BLANK)
    setSource(account)
    for (const name of ['salesforceAccountId', 'name', 'accountType', 'region', 'country'] as const) {
      form.setValue(name, account[name] ?? '', { shouldDirty: true })
    }
    form.clearErrors()
  }

  /** An early answer from the accounts that the admin can see. The server has the last word, for all regions. */
  function checkMandateCode(): boolean {
    const key = mandateKey(form.getValues('mandateCode'))
    const twin = selectableAccounts.find(({ mandateCode }) => mandateCode && mandateKey(mandateCode) === key)
    if (twin?.mandateCode)
      form.setError('mandateCode', { message: mandateCodeInUse(twin.mandateCode) }, { shouldFocus: true })
    return !twin
  }

  const create = useSave(newAccount, {
    form,
    done: ({ name }) => `${name} has been added`,
    failed: 'Add Portal Account failed!',
    onSaved({ clientAccountId }) {
      if (clientAccountId) void warnOfDisabledNewcomers(clientAccountId)
      return navigate(clientAccountId ? links.portalAccount(clientAccountId) : links.portalAccounts, AFTER_SAVING)
    },
    onFailure(error) {
      if (!hasStatus(error, 409)) return false
      notify.error('Add Portal Account failed!')
      form.setError('mandateCode', { message: errorMessage(error) })
      return true
    },
  })

  const steps: WizardStep<Values>[] = [
    {
      title: 'Salesforce account',
      description: 'Find the client. One that is already in the portal can get a further mandate.',
      fields: ['salesforceAccountId'],
      content: (
        <Field control={form.control} name="salesforceAccountId">
          {({ error, focusRef }) => (
            <DirectorySearch chosen={source} onChoose={choose} error={error} focusRef={focusRef} />
          )}
        </Field>
      ),
    },
    {
      title: 'Details',
      description: 'Check what came from Salesforce, and add the mandate.',
      fields: accountFields.keyof().options,
      check: checkMandateCode,
      content: <AccountInputs />,
    },
    {
      title: 'Users',
      description: `Choose who gets access, or leave this for later. ${ROLES_HINT}`,
      fields: ['users'],
      content: (
        <Loaded query={contacts}>
          {(all) => (
            <Field control={form.control} name="users">
              {(field) => <ContactPicker {...field} contacts={all} />}
            </Field>
          )}
        </Loaded>
      ),
    },
    {
      title: 'Final check',
      content: <FinalCheck values={values} contacts={contacts.data ?? []} />,
    },
  ]

  return (
    <Page narrow title="Add a portal account" back={{ to: links.portalAccounts, label: 'Portal accounts' }}>
      <Wizard
        form={form}
        steps={steps}
        submitLabel="Add portal account"
        action={create}
        cancelTo={links.portalAccounts}
      />
    </Page>
  )
}
