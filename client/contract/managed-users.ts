import * as z from 'zod'
import { accountChoice } from './accounts'
import {
  acknowledgement,
  externalRole,
  id,
  instant,
  MANAGEMENT,
  paging,
  region,
  rows,
  searchTerm,
  sortType,
} from './common'
import { ASSUMED, defineApi, EXTENSION, STATED_PATH } from './endpoint'
import { alsoNamed, essential, standsAlone } from './marks'
import type { Read } from './read'
import { refreshOutcome } from './salesforce'
import { DIRECTORY_READS } from './staleness'

export const managedUser = z.object({
  userId: essential(id),
  username: z.string(),
  email: alsoNamed(['username'], z.string()),
  contactName: essential(alsoNamed(['fullName', 'name', 'email', 'username'], z.string())),
  jobTitle: z.string().nullable(),
  phone: z.string().nullable(),
  enabled: z.boolean(),
  /** The user has not yet replaced their temporary password. */
  isInvited: z.boolean(),
  isInternal: z.boolean(),
  isAdmin: z.boolean(),
  isContributor: z.boolean(),
  isAltis: z.boolean(),
  regions: z.array(region),
  /** Within the caller's regions. */
  accountCount: z.int(),
  lastSignInDate: instant.nullable(),
  /** Whether the caller may disable or delete this user. */
  isRemovable: z.boolean(),
})
export type ManagedUser = Read<typeof managedUser>

export const accountUser = managedUser.extend({ externalRole })
export type AccountUser = Read<typeof accountUser>

export const linkedAccount = accountChoice.extend({ externalRole })
export type LinkedAccount = Read<typeof linkedAccount>

const assignment = z.object({
  clientAccountId: id,
  name: z.string(),
  as: z.enum(['relationship manager', 'deal captain']),
})
export type Assignment = z.output<typeof assignment>

const userRecord = managedUser.extend({
  createdDate: instant,
  /** Within the caller's regions. The others are only counted. */
  clientAccounts: z.array(linkedAccount),
  totalAccessOutsideRegion: z.int(),
  /** An internal user's, within the caller's regions. */
  assignments: z.array(assignment).optional(),
})
export type UserRecord = Read<typeof userRecord>

const MAX_LINKED_ACCOUNTS = 500

const userRequest = z.object({ userId: id })
const roleRequest = userRequest.extend({ clientAccountId: id })
const byAdmin = { access: { kind: 'admin' }, provenance: ASSUMED } as const
const adminWrite = { ...byAdmin, reads: false, stales: DIRECTORY_READS } as const

export const USER_FILTERS = ['INTERNAL', 'EXTERNAL'] as const
export const USER_STATUSES = ['ACTIVE', 'INVITED', 'DISABLED'] as const
export const USER_SORTS = ['contactName', 'email', 'accountCount', 'lastSignInDate'] as const

export const managedUsersApi = defineApi('accounts', {
  listUsers: {
    summary: "The users in the caller's regions; all of them without maxItems. Contributors must filter by INTERNAL",
    method: 'GET',
    path: `${MANAGEMENT}/users`,
    access: { kind: 'staff' },
    reads: true,
    provenance: STATED_PATH,
    query: z.object({
      startFrom: paging.startFrom,
      maxItems: paging.maxItems.unwrap().optional(),
      filterBy: z.enum(USER_FILTERS).optional(),
      status: z.enum(USER_STATUSES).optional(),
      search: searchTerm.optional(),
      sortBy: z.enum(USER_SORTS).default('contactName'),
      sortType: sortType.default('asc'),
    }),
    reply: z.object({ users: rows(managedUser), total: z.int() }),
  },
  getUser: {
    ...byAdmin,
    summary: 'One user, with their accounts and roles',
    method: 'POST',
    path: `${MANAGEMENT}/users/getUser`,
    reads: true,
    body: userRequest,
    reply: userRecord,
  },
  setUserStatus: {
    ...adminWrite,
    isRepeatable: true,
    summary: 'Enable or disable a user',
    method: 'PATCH',
    path: `${MANAGEMENT}/users`,
    body: userRequest.extend({ status: z.enum(['enable', 'disable']) }),
    reply: acknowledgement,
  },
  resendInvitation: {
    ...adminWrite,
    summary: 'Send a new temporary password to a user who has not chosen their own yet',
    method: 'POST',
    path: `${MANAGEMENT}/users/resend-invitation`,
    provenance: EXTENSION,
    body: userRequest,
    reply: acknowledgement,
  },
  updateUserAccounts: {
    ...adminWrite,
    summary: "Set a user's accounts within the caller's regions; those outside are kept",
    method: 'PATCH',
    path: `${MANAGEMENT}/users/client-accounts`,
    body: userRequest.extend({
      /** Without a role, a link keeps its own, and a new one is General. */
      clientAccounts: z
        .array(z.object({ clientAccountId: id, externalRole: externalRole.optional() }))
        .max(MAX_LINKED_ACCOUNTS),
    }),
    reply: acknowledgement,
  },
  refreshUser: {
    ...adminWrite,
    isRepeatable: true,
    summary: "Read a user's name, job title and phone number from Salesforce again",
    method: 'POST',
    path: `${MANAGEMENT}/users/refresh`,
    // The call is known to have a `body` field, but not what it holds.
    body: userRequest.extend({ body: z.object({}).optional() }),
    reply: refreshOutcome,
  },
  deleteUser: {
    ...adminWrite,
    summary: 'Delete a user from the portal and the user pool',
    method: 'POST',
    path: `${MANAGEMENT}/users/deleteUser`,
    body: userRequest,
    reply: acknowledgement,
  },
  getExternalRole: {
    ...byAdmin,
    summary: "A user's role in one account",
    method: 'POST',
    path: `${MANAGEMENT}/external-user-role`,
    reads: true,
    isGuessedRead: true,
    body: roleRequest,
    reply: z.object({ externalRole: standsAlone(externalRole) }),
  },
  setExternalRole: {
    ...adminWrite,
    isRepeatable: true,
    summary: "Change a user's role in one account",
    method: 'PATCH',
    path: `${MANAGEMENT}/external-user-role`,
    body: roleRequest.extend({ externalRole }),
    reply: acknowledgement,
  },
})
