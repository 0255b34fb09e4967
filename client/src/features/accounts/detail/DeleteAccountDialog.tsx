import { type ReactNode, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { mandateKey } from '~contract/account-fields'
import { type ManagedAccount, managedAccountsApi } from '~contract/managed-accounts'
import { write } from '~portal/api/write'
import { forgetAccount } from '~portal/domain/accounts/last-account'
import { useSave } from '~portal/domain/editing/use-save'
import { hasStatus } from '~portal/lib/errors'
import { countOf } from '~portal/lib/format'
import { isPositive } from '~portal/lib/arithmetic'
import { links } from '~portal/lib/links'
import { notify } from '~portal/lib/notices'
import { requireWhole } from '~portal/lib/require-whole'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Stack } from '~portal/ui/Layout'
import { ACCOUNT_IS_GONE, readAccounts } from '../account-reads'

export function DeleteAccountDialog({ account, onClose }: { account: ManagedAccount; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('')
  const confirmation = account.mandateCode ?? account.name
  const navigate = useNavigate()
  const isSaved = async (): Promise<boolean> => !requireWhole(await readAccounts()).some(({ id }) => id === account.id)
  const request = { body: { clientAccountId: account.id, deleteAccount: true } } as const
  const remove = useSave(() => write(managedAccountsApi.deleteAccount, request, { isSaved }, { about: account.name }), {
    done: 'Portal Account Deleted.',
    beforeRefresh() {
      forgetAccount(account.id)
      return navigate(links.portalAccounts, { replace: true })
    },
    onFailure: (error) => hasStatus(error, 403, 404) && Boolean(notify.error(ACCOUNT_IS_GONE)),
  })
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
