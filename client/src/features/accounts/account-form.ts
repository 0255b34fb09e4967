import * as z from 'zod'
import { accountFields, isCountry } from '~contract/account-fields'
import type { ManagedAccount } from '~contract/managed-accounts'
import { type ManagedUser, managedUsersApi } from '~contract/managed-users'
import { useApi } from '~portal/api/use-api'
import { countryInfo } from '~portal/domain/accounts/countries'
import type { Fact } from '~portal/ui/Figure'
import type { Option } from '~portal/ui/inputs/Options'

/** In a form, nobody is an empty string. */
export const accountForm = accountFields.extend({ relationshipManagerId: z.string().transform((id) => id || null) })
export type AccountValues = z.input<typeof accountForm>

export const TEXT_FIELDS = [
  { name: 'name', label: 'Name', hint: 'As the client sees it in the portal' },
  { name: 'mandateCode', label: 'Mandate code', hint: 'Unique, and stored in capitals without spaces' },
  { name: 'portfolioId', label: 'Portfolio ID', hint: 'As in the portfolio system' },
  { name: 'service', label: 'Service', hint: 'Such as Fiduciary management' },
  { name: 'accountType', label: 'Client segment', hint: 'Such as Pension fund or Insurer' },
] as const

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('')

export const COUNTRY_OPTIONS: Option[] = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
  .filter(isCountry)
  .map((code) => ({ value: code, label: countryInfo(code).name ?? code }))
  .sort((a, b) => a.label.localeCompare(b.label, 'en-GB'))

interface Managers {
  /** Those who can be made an account's relationship manager. */
  managers: ManagedUser[]
  /** With those who are disabled. */
  all: ManagedUser[]
  error: Error | undefined
}

export function useManagers(isNeeded = true): Managers {
  const { data, error } = useApi(managedUsersApi.listUsers, isNeeded ? { query: { filterBy: 'INTERNAL' } } : null)
  const all = data?.users ?? []
  return { managers: all.filter(({ enabled }) => enabled !== false), all, error }
}

/** A host may give an account its manager's id without the name. */
export function managerName(userId: string, accounts: ManagedAccount[], users: ManagedUser[]): string {
  return (
    accounts.find(({ relationshipManagerId }) => relationshipManagerId === userId)?.relationshipManagerName ??
    users.find((user) => user.userId === userId)?.contactName ??
    'Someone whose name is not known'
  )
}

export function accountFacts(
  account: Record<Exclude<keyof AccountValues, 'relationshipManagerId'>, string | null>,
  managerName: string | null | undefined,
): Fact[] {
  return [
    ...TEXT_FIELDS.map(({ name, label }) => ({ label, value: account[name] })),
    { label: 'Country', value: countryInfo(account.country).name },
    { label: 'Region', value: account.region },
    { label: 'Relationship manager', value: managerName },
  ]
}
