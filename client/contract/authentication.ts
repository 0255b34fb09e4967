import * as z from 'zod'
import { ACCOUNTS, acknowledgement } from './common'
import { defineApi, STATED } from './endpoint'
import { LOG_READS } from './staleness'

export const MAX_EMAIL_LENGTH = 254
export const MAX_REPORT_LENGTH = 500

const address = z.string().trim().toLowerCase().max(MAX_EMAIL_LENGTH)
const status = z.int().min(0).max(599)

export const authenticationApi = defineApi('accounts', {
  reportAuthenticationFailure: {
    summary: "Reports a failed sign-in or password reset, with the pool's status, or 0 if it gave none",
    method: 'POST',
    path: `${ACCOUNTS}/post_authentication`,
    access: { kind: 'public' },
    reads: false,
    stales: LOG_READS,
    provenance: STATED,
    body: z.object({ email: address, status, message: z.string().max(MAX_REPORT_LENGTH) }),
    reply: acknowledgement,
  },
  confirmPasswordUpdate: {
    summary: 'Reports a password update: 200 if done, 404 for a wrong current password, otherwise 500',
    method: 'POST',
    path: `${ACCOUNTS}/confirm-update-password`,
    access: { kind: 'public' },
    reads: false,
    stales: [],
    provenance: STATED,
    body: z.object({ userName: address, status }),
    reply: acknowledgement,
  },
})
