import * as z from 'zod'
import { accountFields } from './account-fields'
import { accountChoice, accountRequest } from './accounts'
import { acknowledgement, id, instant, MANAGEMENT, paging, region, rows, searchTerm, sortType } from './common'
import { defineApi, STATED_PATH } from './endpoint'
import { imageChange } from './images'
import { accountUser } from './managed-users'
import { absentIsUnknown, alsoNamed } from './marks'
import type { Read } from './read'
import { chosenContacts, MAX_CONTACTS_PER_CALL, refreshOutcome } from './salesforce'
import { DIRECTORY_READS, DOCUMENT_READS } from './staleness'

export const managedAccount = accountChoice.extend({
  service: z.string(),
  portfolioId: z.string(),
  /** The client segment, such as 'Pension fund'. */
  accountType: alsoNamed(['clientSegmentPortfolio'], z.string()),
  /** ISO 3166-1 alpha-2. */
  country: z.string(),
  relationshipManagerId: absentIsUnknown(id.nullable()),
  relationshipManagerName: z.string().nullable(),
  userCount: z.int(),
  usersSalesforceNames: z.array(z.string()),
  createdDate: instant,
})
export type ManagedAccount = Read<typeof managedAccount>

export const ACCOUNT_SORTS = ['name', 'mandateCode', 'accountType', 'service', 'region', 'userCount'] as const

const CLIENT_ACCOUNTS = `${MANAGEMENT}/client-accounts`
const staffRead = { method: 'POST', access: { kind: 'staff' }, reads: true, provenance: STATED_PATH } as const
const adminWrite = {
  access: { kind: 'admin' },
  reads: false,
  stales: DIRECTORY_READS,
  provenance: STATED_PATH,
} as const

export const managedAccountsApi = defineApi('accounts', {
  listManagedAccounts: {
    ...staffRead,
    summary: "The accounts in the caller's regions; all of them without maxItems",
    path: `${CLIENT_ACCOUNTS}/admin-client-accounts`,
    body: z.object({
      startFrom: paging.startFrom,
      maxItems: paging.maxItems.unwrap().optional(),
      /** Only this one. */
      clientAccountId: id.optional(),
      search: searchTerm.optional(),
      region: region.optional(),
      sortBy: z.enum(ACCOUNT_SORTS).default('name'),
      sortType: sortType.default('asc'),
    }),
    reply: z.object({ accounts: rows(managedAccount), total: z.int() }),
  },
  createAccount: {
    ...adminWrite,
    summary: 'Create an account and invite its users; 409 for a mandate code that is in use',
    method: 'POST',
    path: CLIENT_ACCOUNTS,
    body: accountFields.extend({ salesforceAccountId: id, users: chosenContacts.default([]) }),
    reply: accountRequest,
  },
  updateAccount: {
    ...adminWrite,
    summary: 'Change the given fields of an account; 409 for a mandate code that is in use',
    method: 'PATCH',
    path: CLIENT_ACCOUNTS,
    body: accountFields.partial().extend(accountRequest.shape),
    reply: acknowledgement,
  },
  refreshAccount: {
    ...adminWrite,
    isRepeatable: true,
    summary: "Read an account's name, segment and country from Salesforce again",
    method: 'POST',
    path: `${CLIENT_ACCOUNTS}/refresh`,
    body: accountRequest,
    reply: refreshOutcome,
  },
  setAccountLogo: {
    ...adminWrite,
    summary: "Set or remove an account's logo",
    method: 'POST',
    path: `${CLIENT_ACCOUNTS}/logo`,
    body: imageChange.extend(accountRequest.shape),
    reply: acknowledgement,
  },
  deleteAccount: {
    ...adminWrite,
    summary: 'Delete an account, with the documents that no other account has',
    method: 'POST',
    path: `${CLIENT_ACCOUNTS}/deleteAccount`,
    stales: [...DIRECTORY_READS, ...DOCUMENT_READS],
    body: accountRequest.extend({ deleteAccount: z.literal(true) }),
    reply: acknowledgement,
  },
  listAccountUsers: {
    ...staffRead,
    summary: "An account's users, with their roles",
    path: `${CLIENT_ACCOUNTS}/get-users-for-client-account`,
    body: accountRequest,
    reply: z.array(accountUser),
  },
  updateAccountUsers: {
    ...adminWrite,
    summary: 'Add Salesforce contacts to an account, inviting those who are new, and remove users from it',
    method: 'PATCH',
    path: `${CLIENT_ACCOUNTS}/users`,
    body: accountRequest.extend({
      add: chosenContacts.default([]),
      removeUserIds: z.array(id).max(MAX_CONTACTS_PER_CALL).default([]),
    }),
    reply: acknowledgement,
  },
})
