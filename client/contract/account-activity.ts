import * as z from 'zod'
import { accountRequest } from './accounts'
import { instant, MANAGEMENT, paging, rows, searchTerm } from './common'
import { defineApi, STATED_PATH } from './endpoint'
import { essential, openEnded } from './marks'
import type { Read } from './read'

export const ACTIVITY_KINDS = ['SIGN_IN', 'DOWNLOAD', 'SUBMISSION', 'STAFF_CHANGE'] as const
export type ActivityKind = (typeof ACTIVITY_KINDS)[number]

const userAction = z.object({
  id: z.int(),
  kind: openEnded(z.enum(ACTIVITY_KINDS)),
  description: essential(z.string()),
  userName: z.string(),
  userEmail: z.string(),
  occurredAt: instant,
})
export type UserAction = Read<typeof userAction>

export const accountActivityApi = defineApi('accounts', {
  listUserActions: {
    summary: "An account's activity log, newest first; all of it without maxItems",
    method: 'POST',
    path: `${MANAGEMENT}/user-actions`,
    access: { kind: 'admin' },
    reads: true,
    isGuessedRead: true,
    provenance: STATED_PATH,
    body: accountRequest.extend({
      startFrom: paging.startFrom,
      maxItems: paging.maxItems.unwrap().optional(),
      search: searchTerm.optional(),
      kind: z.enum(ACTIVITY_KINDS).optional(),
      /** Both inclusive. They are instants, so that a day can be the reader's own. */
      from: instant.optional(),
      until: instant.optional(),
    }),
    reply: z.object({ actions: rows(userAction), total: z.int() }),
  },
})
