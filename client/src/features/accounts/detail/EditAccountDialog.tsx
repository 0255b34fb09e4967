import type { ReactNode } from 'react'
import { FormProvider } from 'react-hook-form'
import type * as z from 'zod'
import { accountsApi } from '../../../../contract/accounts'
import { type ManagedAccount, managedAccountsApi } from '../../../../contract/managed-accounts'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { errorMessage, hasStatus } from '../../../lib/errors'
import { notify } from '../../../lib/notices'
import { useAction } from '../../../lib/use-action'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { Form } from '../../../ui/form/Form'
import { useZodForm } from '../../../ui/form/use-zod-form'
import { Row } from '../../../ui/Layout'
import { accountForm } from '../account-form'
import { AccountInputs } from '../AccountInputs'

export function EditAccountDialog({ account, onClose }: { account: ManagedAccount; onClose: () => void }): ReactNode {
  const form = useZodForm(accountForm, { ...account, relationshipManagerId: account.relationshipManagerId ?? '' })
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
    <Dialog wide title={`Edit ${account.name}`} onClose={onClose}>
      <FormProvider {...form}>
        <Form form={form} onSubmit={save.run}>
          <AccountInputs current={account} />
          <Row justify="end">
            <Button onPress={onClose}>Cancel</Button>
            <Button type="submit" variant="primary" isPending={save.isPending}>
              Save changes
            </Button>
          </Row>
        </Form>
      </FormProvider>
    </Dialog>
  )
}
