import * as z from 'zod'
import { id, instant, MANAGEMENT, paging, region, searchTerm, sortType } from './common'
import { defineApi, STATED_PATH } from './endpoint'

export const managedUser = z.object({
  userId: id,
  username: z.string(),
  email: z.string(),
  contactName: z.string(),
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
export type ManagedUser = z.output<typeof managedUser>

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
    reply: z.object({ users: z.array(managedUser), total: z.int() }),
  },
})
