import type { ReactNode } from 'react'
import type { ManagedAccount } from '~contract/managed-accounts'
import { useEdit } from '~portal/domain/editing/use-edit'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { useManagers } from '../account-form'
import { AccountInputs } from '../AccountInputs'
import { editableAccount } from '../editable-account'

export function EditAccountDialog({ account, onClose }: { account: ManagedAccount; onClose: () => void }): ReactNode {
  const editor = useEdit(editableAccount(account, useManagers().all), account, { onSaved: onClose })
  return (
    <FormDialog wide title={`Edit ${account.name}`} {...editor} onClose={onClose}>
      <AccountInputs current={account} />
    </FormDialog>
  )
}
