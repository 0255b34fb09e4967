import type { ReactNode } from 'react'
import type { AccountChoice } from '~contract/accounts'
import { ComboInput } from '~portal/ui/inputs/ComboInput'
import type { SelectInputProps } from '~portal/ui/inputs/SelectInput'

interface AccountInputProps extends Omit<SelectInputProps<string>, 'label' | 'options'> {
  accounts: AccountChoice[]
  label?: string
}

export function AccountInput({ accounts, ...props }: AccountInputProps): ReactNode {
  const options = accounts.map(({ id, name, mandateCode }) => ({ value: id, label: name, detail: mandateCode }))
  return <ComboInput label="Portal account" placeholder="Name or mandate code" {...props} options={options} />
}
