import { type ReactNode, useState } from 'react'
import { useNavigate } from 'react-router-dom'
import { mandateKey } from '../../../../contract/account-fields'
import { accountsApi } from '../../../../contract/accounts'
import { type ManagedAccount, managedAccountsApi } from '../../../../contract/managed-accounts'
import { call } from '../../../api/call'
import { forgetAccount } from '../../../domain/accounts/last-account'
import { useReload } from '../../../api/use-api'
import { countOf } from '../../../lib/format'
import { isPositive } from '../../../lib/incomplete'
import { links } from '../../../lib/links'
import { notify } from '../../../lib/notices'
import { useAction } from '../../../lib/use-action'
import { ConfirmDialog } from '../../../ui/Dialog'
import { TextInput } from '../../../ui/inputs/TextInput'
import { Stack } from '../../../ui/Layout'

export function DeleteAccountDialog({ account, onClose }: { account: ManagedAccount; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('')
  const confirmation = account.mandateCode ?? account.name
  const navigate = useNavigate()
  const reload = useReload()
  const remove = useAction(async () => {
    await call(managedAccountsApi.deleteAccount, { body: { clientAccountId: account.id, deleteAccount: true } })
    notify.success('Portal Account Deleted.')
    forgetAccount(account.id)
    await navigate(links.portalAccounts, { replace: true })
    await reload(managedAccountsApi.listManagedAccounts, accountsApi.getUserDetails)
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
