import * as z from 'zod'
import { ACCOUNTS, externalRole, id, region } from './common'
import { defineApi, STATED, STATED_PATH } from './endpoint'
import { absentIsUnknown, alsoNamed, essential, standsAlone } from './marks'
import type { Read } from './read'
import { widgetSetting } from './widgets'

export const userDetails = z.object({
  userId: alsoNamed(['sub'], id),
  username: alsoNamed(['preferred_username'], z.string()),
  email: z.string(),
  givenName: z.string(),
  middleName: z.string().nullable(),
  familyName: z.string(),
  fullName: z.string(),
  phone: z.string().nullable(),
  jobTitle: z.string().nullable(),
  isAdmin: z.boolean(),
  isContributor: z.boolean(),
  isAltis: z.boolean(),
  /** Where staff may work. Empty for clients. */
  regions: z.array(region),
})
export type UserDetails = Read<typeof userDetails>

export const relationshipManager = z.object({
  givenName: z.string(),
  familyName: z.string(),
  abbreviation: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  base64Avatar: z.string().nullable(),
})
export type RelationshipManager = Read<typeof relationshipManager>

export const accountChoice = z.object({
  id: essential(alsoNamed(['clientAccountId', 'clientId', 'portalAccountId'], id)),
  name: essential(z.string()),
  mandateCode: z.string(),
  region,
})
export type AccountChoice = Read<typeof accountChoice>

export const processType = z.enum(['onboarding', 'transition', 'other'])
export type ProcessType = z.output<typeof processType>

const clientAccount = accountChoice.extend({
  /** ISO 3166-1 alpha-2. */
  country: z.string(),
  base64Logo: absentIsUnknown(z.string().nullable()),
  processType: processType.nullable(),
  /** Whether the caller is a deal captain of this account's process. */
  isDealCaptain: z.boolean(),
  relationData: relationshipManager.nullable(),
})
export type ClientAccount = Read<typeof clientAccount>

export const accountRequest = z.object({ clientAccountId: id })

export const accountsApi = defineApi('accounts', {
  getUserDetails: {
    summary: "The caller's name and roles",
    method: 'GET',
    path: `${ACCOUNTS}/user-details`,
    access: { kind: 'signed-in' },
    reads: true,
    provenance: STATED_PATH,
    reply: userDetails,
  },
  getOwnAvatar: {
    summary: "The caller's profile picture",
    method: 'GET',
    path: `${ACCOUNTS}/user-avatar/`,
    access: { kind: 'signed-in' },
    reads: true,
    provenance: STATED_PATH,
    reply: z.object({ avatar: standsAlone(z.string().nullable()) }),
  },
  listOwnAccounts: {
    summary: 'The accounts that the caller is linked to, by name',
    method: 'GET',
    path: `${ACCOUNTS}/client-accounts`,
    access: { kind: 'signed-in' },
    reads: true,
    provenance: STATED,
    reply: z.array(accountChoice.pick({ id: true, name: true })),
  },
  listSelectableAccounts: {
    summary: "The accounts that the caller may open: their own, and for staff their regions'",
    method: 'GET',
    path: `${ACCOUNTS}/client-accounts/main-selection`,
    access: { kind: 'signed-in' },
    reads: true,
    provenance: STATED_PATH,
    reply: z.array(accountChoice),
  },
  getClientAccount: {
    summary: 'One account, with its relationship manager',
    method: 'POST',
    path: `${ACCOUNTS}/client-accounts/getClientAccount`,
    access: { kind: 'member', refusal: 401 },
    reads: true,
    provenance: STATED_PATH,
    body: accountRequest,
    reply: clientAccount,
  },
  getClientAccountWidgets: {
    summary: "The account's widgets that are available to the caller",
    method: 'POST',
    path: `${ACCOUNTS}/client-accounts/getClientAccountWidgets`,
    access: { kind: 'member' },
    reads: true,
    provenance: STATED_PATH,
    body: accountRequest,
    reply: z.object({ externalRole, enabledWidgets: essential(z.array(widgetSetting)) }),
  },
})
