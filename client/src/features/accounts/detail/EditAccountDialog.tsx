import type { ReactNode } from 'react'
import type * as z from 'zod'
import { type ManagedAccount, managedAccountsApi } from '~contract/managed-accounts'
import { useWrite } from '~portal/api/use-write'
import { countryInfo } from '~portal/domain/accounts/countries'
import { hasValues } from '~portal/domain/editing/merge'
import { reconcile } from '~portal/domain/editing/reconcile'
import { errorMessage, hasStatus } from '~portal/lib/errors'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { useSubmission } from '~portal/ui/form/use-submission'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { accountForm, type AccountValues, useManagers } from '../account-form'
import { readAccount } from '../account-reads'
import { AccountInputs } from '../AccountInputs'

type Saved = z.output<typeof accountForm>

function valuesOf(account: ManagedAccount): AccountValues {
  return Object.fromEntries(accountForm.keyof().options.map((name) => [name, account[name] ?? ''])) as AccountValues
}

export function EditAccountDialog({ account, onClose }: { account: ManagedAccount; onClose: () => void }): ReactNode {
  const [opened] = useKeptState('opened account', account)
  const form = useZodForm(accountForm, valuesOf(opened))
  const { managers } = useManagers()
  const write = useWrite()
  const save = useSubmission(
    form,
    MESSAGES.saveFailed,
    async (entered) => {
      const read = async (): Promise<Saved> => valuesOf(await readAccount(account.id))
      const { changes } = await reconcile<Saved>(
        { opened: valuesOf(opened), entered, latest: await read() },
        {
          name: { label: 'Name' },
          mandateCode: { label: 'Mandate code' },
          portfolioId: { label: 'Portfolio ID' },
          service: { label: 'Service' },
          accountType: { label: 'Client segment' },
          country: { label: 'Country', show: (code) => countryInfo(code).name ?? code },
          region: { label: 'Region' },
          relationshipManagerId: {
            label: 'Relationship manager',
            show: (id) => managers.find(({ userId }) => userId === id)?.contactName,
          },
        },
      )
      const isSaved = async (): Promise<boolean> => hasValues(await read(), changes)
      await write(managedAccountsApi.updateAccount, { body: { ...changes, clientAccountId: account.id } }, { isSaved })
      notify.success('Account information has been updated.')
      onClose()
    },
    (error) => {
      if (hasStatus(error, 409)) form.setError('mandateCode', { message: errorMessage(error) }, { shouldFocus: true })
      return hasStatus(error, 409)
    },
  )
  return (
    <FormDialog wide title={`Edit ${account.name}`} form={form} action={save} onClose={onClose}>
      <AccountInputs current={account} />
    </FormDialog>
  )
}
