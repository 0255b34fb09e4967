import type { ReactNode } from 'react'
import type * as z from 'zod'
import { accountsApi } from '../../../../contract/accounts'
import { type ManagedAccount, managedAccountsApi } from '../../../../contract/managed-accounts'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { errorMessage, hasStatus } from '../../../lib/errors'
import { notify } from '../../../lib/notices'
import { useAction } from '../../../lib/use-action'
import { FormDialog } from '../../../ui/form/FormDialog'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { accountForm, type AccountValues } from '../account-form'
import { AccountInputs } from '../AccountInputs'

export function EditAccountDialog({ account, onClose }: { account: ManagedAccount; onClose: () => void }): ReactNode {
  const initial = Object.fromEntries(accountForm.keyof().options.map((name) => [name, account[name] ?? '']))
  const form = useZodForm(accountForm, initial as AccountValues)
  const reload = useReload()
  const save = useAction(
    async (values: z.output<typeof accountForm>) => {
      // Only what changed is sent, so that a colleague's edit of another field is kept.
      const changes = Object.entries(values).filter(([name, value]) => value !== account[name as keyof typeof values])
      await call(managedAccountsApi.updateAccount, {
        body: { ...Object.fromEntries(changes), clientAccountId: account.id },
      })
      await reload(managedAccountsApi.listManagedAccounts, accountsApi.getUserDetails)
      notify.success('Account information has been updated.')
      onClose()
    },
    (error) => {
      if (hasStatus(error, 409)) form.setError('mandateCode', { message: errorMessage(error) }, { shouldFocus: true })
      else notify.failure(error)
    },
  )
  return (
    <FormDialog wide title={`Edit ${account.name}`} form={form} action={save} onClose={onClose}>
      <AccountInputs current={account} />
    </FormDialog>
  )
}
