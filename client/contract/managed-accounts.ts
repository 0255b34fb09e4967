import * as z from 'zod'
import { accountChoice } from './accounts'
import { instant, MANAGEMENT, paging, region, searchTerm, sortType } from './common'
import { defineApi, STATED_PATH } from './endpoint'

export const managedAccount = accountChoice.extend({
  service: z.string(),
  portfolioId: z.string(),
  /** The client segment, such as 'Pension fund'. */
  accountType: z.string(),
  /** ISO 3166-1 alpha-2. */
  country: z.string(),
  relationshipManagerName: z.string().nullable(),
  userCount: z.int(),
  createdDate: instant,
})
export type ManagedAccount = z.output<typeof managedAccount>

export const ACCOUNT_SORTS = ['name', 'mandateCode', 'accountType', 'service', 'region', 'userCount'] as const

export const managedAccountsApi = defineApi('accounts', {
  listManagedAccounts: {
    summary: "The accounts in the caller's regions; all of them without maxItems",
    method: 'POST',
    path: `${MANAGEMENT}/client-accounts/admin-client-accounts`,
    access: { kind: 'staff' },
    reads: true,
    provenance: STATED_PATH,
    body: z.object({
      startFrom: paging.startFrom,
      maxItems: paging.maxItems.unwrap().optional(),
      search: searchTerm.optional(),
      region: region.optional(),
      sortBy: z.enum(ACCOUNT_SORTS).default('name'),
      sortType: sortType.default('asc'),
    }),
    reply: z.object({ accounts: z.array(managedAccount), total: z.int() }),
  },
})
