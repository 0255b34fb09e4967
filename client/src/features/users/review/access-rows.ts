import type { AccountChoice } from '~contract/accounts'
import type { AccountUser } from '~contract/managed-users'
import { gapIn } from '~portal/domain/accounts/UnreadAccounts'
import { dataOf, type EachAccount } from '~portal/domain/accounts/use-each-account'
import { userStatus, userType } from '~portal/domain/users/user-labels'
import type { ExportColumn } from '~portal/lib/export/export-column'

type Readings = EachAccount<AccountUser[]>['readings']

export interface Access {
  account: AccountChoice
  user: AccountUser
}

export function accessRows(accounts: AccountChoice[], readings: Readings): Access[] {
  return accounts.flatMap((account) => dataOf(readings.get(account.id))?.map((user) => ({ account, user })) ?? [])
}

/** A line without a user stands for what is missing of its account. */
export type ExportLine = Pick<Access, 'account'> & { user?: AccountUser; note?: string }

export function gapLines(accounts: AccountChoice[], readings: Readings): ExportLine[] {
  return accounts.flatMap((account) => {
    const gap = gapIn(readings.get(account.id))
    return gap ? { account, note: `Users of this account are missing. ${gap}` } : []
  })
}

export const EXPORT_COLUMNS: ExportColumn<ExportLine>[] = [
  { heading: 'Name', value: ({ user }) => user?.contactName },
  { heading: 'E-mail address', value: ({ user }) => user?.email },
  { heading: 'Type', value: ({ user }) => user && userType(user) },
  { heading: 'Portal account', value: ({ account }) => account.name },
  { heading: 'Mandate code', value: ({ account }) => account.mandateCode },
  { heading: 'Region', value: ({ account }) => account.region },
  { heading: 'Role', value: ({ user }) => user?.externalRole },
  { heading: 'Status', value: ({ user }) => user && userStatus(user) },
  { heading: 'Last sign-in', type: 'instant', value: ({ user }) => user?.lastSignInDate },
  { heading: 'Note', value: ({ note }) => note },
]
