import * as z from 'zod'
import { accountRequest } from './accounts'
import { ACCOUNTS, acknowledgement, externalRole, id } from './common'
import { ASSUMED, defineApi } from './endpoint'
import { imageChange } from './images'
import { standsAlone } from './marks'
import type { Read } from './read'
import { ACCOUNT_READS, LOG_READS } from './staleness'

const documentNotifications = z.object({
  documentNotifications: z.boolean(),
  instantUpdates: z.boolean(),
  monthlyUpdates: z.boolean(),
})
export type DocumentNotifications = Read<typeof documentNotifications>

const fundNotifications = z.object({
  fundNotifications: z.boolean(),
  fundFactsheets: z.boolean(),
  fundCommentaries: z.boolean(),
  fundReports: z.boolean(),
  fundLegalDocuments: z.boolean(),
})
export type FundNotifications = Read<typeof fundNotifications>

const NOTIFICATION = '/csp-notification-api/v1/notification'
const FUND_NOTIFICATIONS = `${ACCOUNTS}/fund-documents/notifications-config`

const userRequest = z.object({ userId: id })
const personal = { access: { kind: 'self-or-admin' }, provenance: ASSUMED } as const

export const settingsApi = {
  ...defineApi('accounts', {
    getAvatar: {
      ...personal,
      summary: "A user's profile picture",
      method: 'POST',
      path: `${ACCOUNTS}/users/getAvatar`,
      reads: true,
      body: userRequest,
      reply: z.object({ avatar: standsAlone(z.string().nullable()) }),
    },
    setAvatar: {
      ...personal,
      summary: "Set or remove a user's profile picture",
      method: 'POST',
      path: `${ACCOUNTS}/users/postAvatar`,
      reads: false,
      stales: ['getAvatar', 'getOwnAvatar', 'getOnboardingTransition', ...ACCOUNT_READS, ...LOG_READS],
      body: imageChange.extend(userRequest.shape),
      reply: acknowledgement,
    },
    getAccountUser: {
      summary: 'The caller as a user of one account',
      method: 'POST',
      path: `${ACCOUNTS}/users/get-client-account-user`,
      access: { kind: 'member' },
      reads: true,
      provenance: ASSUMED,
      body: accountRequest,
      reply: z.object({
        userId: id,
        username: z.string(),
        contactName: z.string(),
        /** Null for staff who reach the account without being linked to it. */
        externalRole: externalRole.nullable(),
      }),
    },
    getFundNotifications: {
      ...personal,
      summary: "A user's fund notification settings",
      method: 'POST',
      path: FUND_NOTIFICATIONS,
      reads: true,
      body: userRequest,
      reply: fundNotifications,
    },
    setFundNotification: {
      ...personal,
      isRepeatable: true,
      summary: 'Switch one fund notification on or off',
      method: 'PATCH',
      path: FUND_NOTIFICATIONS,
      reads: false,
      stales: ['getFundNotifications'],
      body: userRequest.extend({ type: fundNotifications.keyof(), value: z.boolean() }),
      reply: acknowledgement,
    },
  }),
  ...defineApi('notifications', {
    getNotifications: {
      ...personal,
      summary: "A user's document notification settings",
      method: 'POST',
      path: NOTIFICATION,
      reads: true,
      body: userRequest,
      reply: documentNotifications,
    },
    setNotification: {
      ...personal,
      isRepeatable: true,
      summary: 'Switch one document notification on or off',
      method: 'PATCH',
      path: NOTIFICATION,
      reads: false,
      stales: ['getNotifications'],
      body: userRequest.extend({ type: documentNotifications.keyof(), value: z.boolean() }),
      reply: acknowledgement,
    },
  }),
}
