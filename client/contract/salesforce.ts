import * as z from 'zod'
import { externalRole, id, MANAGEMENT, paging, region, rows, searchTerm } from './common'
import { defineApi, STATED_PATH } from './endpoint'
import { alsoNamed, essential } from './marks'
import type { Read } from './read'

export const MAX_CONTACTS_PER_CALL = 100

const salesforceAccount = z.object({
  salesforceAccountId: essential(alsoNamed(['id'], id)),
  name: essential(z.string()),
  accountType: z.string(),
  region,
  country: z.string(),
  /** Of the portal accounts that it already has in the caller's regions. A client can have several mandates. */
  mandateCodes: z.array(z.string()),
})
export type SalesforceAccount = Read<typeof salesforceAccount>

const salesforceContact = z.object({
  contactId: essential(alsoNamed(['id'], id)),
  contactName: essential(alsoNamed(['name', 'email'], z.string())),
  email: z.string(),
  jobTitle: z.string().nullable(),
  /** Set when the contact already is a portal user, and so needs no invitation. */
  userId: id.nullable(),
})
export type SalesforceContact = Read<typeof salesforceContact>

/** Contacts who are to become users of an account. */
export const chosenContacts = z
  .array(z.object({ contactId: id, externalRole }))
  .max(MAX_CONTACTS_PER_CALL, `Add at most ${MAX_CONTACTS_PER_CALL} users at a time`)
export type ChosenContacts = z.output<typeof chosenContacts>

/** A record that Salesforce no longer has is a 404. */
export const refreshOutcome = z.object({ status: z.enum(['UPDATED', 'UP_TO_DATE']) })

export const salesforceApi = defineApi('accounts', {
  listSalesforceAccounts: {
    summary: "Search the Salesforce accounts of the caller's regions",
    method: 'GET',
    path: `${MANAGEMENT}/salesforce-accounts`,
    access: { kind: 'admin' },
    reads: true,
    provenance: STATED_PATH,
    query: z.object({ ...paging, search: searchTerm.optional() }),
    reply: z.object({ accounts: rows(salesforceAccount), total: z.int() }),
  },
  listSalesforceContacts: {
    summary: 'The contacts of a portal account, or of a Salesforce account that is about to get one',
    method: 'POST',
    path: `${MANAGEMENT}/salesforce-accounts/contacts`,
    access: { kind: 'admin' },
    reads: true,
    provenance: STATED_PATH,
    body: z
      .object({ clientAccountId: id.optional(), salesforceAccountId: id.optional() })
      .refine(
        (body) => !body.clientAccountId !== !body.salesforceAccountId,
        'Give either clientAccountId or salesforceAccountId',
      ),
    reply: z.array(salesforceContact),
  },
})
