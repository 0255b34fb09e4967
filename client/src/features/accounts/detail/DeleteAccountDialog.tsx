import { type ReactNode, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { mandateKey } from '~contract/account-fields'
import { type ManagedAccount, managedAccountsApi } from '~contract/managed-accounts'
import { useWrite } from '~portal/api/use-write'
import { forgetAccount } from '~portal/domain/accounts/last-account'
import { hasStatus } from '~portal/lib/errors'
import { countOf } from '~portal/lib/format'
import { isPositive } from '~portal/lib/arithmetic'
import { links } from '~portal/lib/links'
import { notify } from '~portal/lib/notices'
import { useAction } from '~portal/lib/use-action'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Stack } from '~portal/ui/Layout'
import { ACCOUNT_IS_GONE, readAccounts } from '../account-reads'

function tellOf(error: unknown): void {
  if (hasStatus(error, 403, 404)) notify.error(ACCOUNT_IS_GONE)
  else notify.failure(error)
}

export function DeleteAccountDialog({ account, onClose }: { account: ManagedAccount; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('')
  const confirmation = account.mandateCode ?? account.name
  const navigate = useNavigate()
  const write = useWrite()
  const remove = useAction(async () => {
    await write(
      managedAccountsApi.deleteAccount,
      { body: { clientAccountId: account.id, deleteAccount: true } },
      { isSaved: async () => !(await readAccounts()).some(({ id }) => id === account.id) },
      {
        beforeRefresh() {
          notify.success('Portal Account Deleted.')
          forgetAccount(account.id)
          return navigate(links.portalAccounts, { replace: true })
        },
      },
    )
  }, tellOf)
  return (
    <ConfirmDialog
      title={`Delete ${account.name}?`}
      confirmLabel="Delete account"
      canConfirm={mandateKey(typed) === mandateKey(confirmation)}
      onConfirm={() => remove.run()}
      isPending={remove.isPending}
      onClose={onClose}
    >
      <Stack>
        <p>
          Its requests, its process, its activity log and the documents that only it has are deleted. Documents that
          other accounts share stay.{' '}
          {isPositive(account.userCount) && `${countOf(account.userCount, 'user')} will lose access to it. `}This cannot
          be undone.
        </p>
        <TextInput label={`Type ${confirmation} to confirm`} value={typed} onChange={setTyped} autoComplete="off" />
      </Stack>
    </ConfirmDialog>
  )
}
