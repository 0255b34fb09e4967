import * as z from 'zod'
import { accountFields } from '~contract/account-fields'
import { type ManagedAccount, managedAccountsApi } from '~contract/managed-accounts'
import type { ManagedUser } from '~contract/managed-users'
import { write } from '~portal/api/write'
import { countryInfo } from '~portal/domain/accounts/countries'
import { type Editable, orEmpty } from '~portal/domain/editing/editable'
import { managerName, TEXT_FIELDS } from './account-form'
import { readAccount } from './account-reads'

const schema = accountFields.extend({ relationshipManagerId: z.string() })

export function editableAccount(
  { id, name }: ManagedAccount,
  managers: ManagedUser[],
): Editable<ManagedAccount, z.output<typeof schema>> {
  return {
    id: `account ${id}`,
    schema,
    read: () => readAccount(id),
    fields: {
      ...Object.fromEntries(TEXT_FIELDS.map(({ name, label }) => [name, { label }])),
      country: { label: 'Country', show: (code) => countryInfo(code).name },
      region: { label: 'Region' },
      relationshipManagerId: {
        label: 'Relationship manager',
        of: (account) => orEmpty(account.relationshipManagerId),
        show: (userId, copies) => managerName(userId, copies, managers),
      },
    },
    write({ changes, evidence }) {
      const relationshipManagerId = changes.relationshipManagerId === '' ? null : changes.relationshipManagerId
      const body = { ...changes, relationshipManagerId, clientAccountId: id }
      return write(managedAccountsApi.updateAccount, { body }, evidence, { about: name })
    },
    conflictField: 'mandateCode',
    done: 'Account information has been updated.',
  }
}
