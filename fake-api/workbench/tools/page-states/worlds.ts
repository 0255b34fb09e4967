// The data behind every page's empty and overfull state. One world serves all pages, so a tester can walk on in it.
import { DOCUMENT_LIMITS } from '~contract/document-management'
import { withCheckDigit } from '~seeds/isin'
import { ACCOUNT_IDS, personaId, type PersonaEmail } from '~seeds/personas'
import type { DataChange } from '~workbench/protocol/data'

export const CLIENT: PersonaEmail = 'client@pension.example'
export const ADMIN: PersonaEmail = 'admin@assetmanager.example'
export const ACCOUNT = ACCOUNT_IDS.pension

/** The records that a page about one record shows. */
export const BARE = {
  account: 'acc-bare',
  request: 'req-bare',
  document: 'doc-bare',
  fund: withCheckDigit('LU700000000'),
}
export const FULL = {
  request: 'req-full',
  document: 'doc-full',
  funds: [1, 2, 3, 4].map((number) => withCheckDigit(`LU70000000${number}`)),
}

export const EMPTY: DataChange[] = [
  { delete: 'documents' },
  { delete: 'ledgers' },
  { delete: 'processes' },
  { delete: 'my_funds' },
  { delete: 'content_entries' },
  { delete: 'preference_tags' },
  { delete: 'activity' },
  { update: 'share_classes', set: { masterlistStatus: null } },
]

const WORDS =
  'Bedrijfstakpensioenfondsbeleggingsadviescommissievergadering über Nachhaltigkeitsberichterstattung, für Übergänge & Prévoyance – '
const MAX_NAME = 120
/** What `{n}` may grow to. */
const NUMBER_ROOM = 5

/** With a word that is too long for a narrow column. */
const longText = (length: number): string => WORDS.repeat(Math.ceil(length / WORDS.length)).slice(0, length)
const numbered = (length: number): string => `{n} ${longText(length - NUMBER_ROOM)}`
const times = (count: number, change: (number: number) => DataChange): DataChange[] =>
  Array.from({ length: count }, (_, index) => change(index + 1))

const title = numbered(DOCUMENT_LIMITS.title)
const description = longText(DOCUMENT_LIMITS.description)
const flags = { isUrgent: true, isSensitive: true }
const request = { title, descriptionWhatAndHow: description, descriptionWhy: description, ...flags }
const person = { givenName: longText(40), familyName: longText(60), jobTitle: longText(MAX_NAME) }

const ACCOUNTS = 60
const accountIds = Array.from({ length: ACCOUNTS }, (_, index) => `acc-full-${index + 1}`)
const clientId = personaId(CLIENT)

const people: DataChange[] = [
  { update: 'accounts', where: { id: ACCOUNT }, set: { name: longText(MAX_NAME) } },
  { update: 'users', where: { email: [CLIENT, ADMIN] }, set: person },
  { create: 'account', count: ACCOUNTS, values: { id: 'acc-full-{n}', name: numbered(MAX_NAME), historyMonths: 0 } },
  ...accountIds.map((accountId) => ({ insert: 'memberships', values: { userId: clientId, accountId } })),
  { create: 'user', count: 300, values: { ...person, email: `${'a-long-address.'.repeat(3)}{n}@pension.example` } },
]

const documents: DataChange[] = [
  { create: 'document', count: 1000, values: { title, importance: 'HIGH', ...flags } },
  {
    create: 'document',
    values: { id: FULL.document, title, description, accountId: [ACCOUNT, ...accountIds], ...flags },
  },
  { create: 'request', count: 120, values: request },
  { create: 'request', values: { id: FULL.request, ...request, state: 'REVISION_REQUIRED' } },
  { update: 'processes', where: { accountId: ACCOUNT }, set: { generalGoal: longText(1000) } },
]

const investments: DataChange[] = [
  // A hundred billion euros, for the widest figures.
  { create: 'transaction', values: { type: 'CONTRIBUTION', amount: 1e13 } },
  { create: 'transaction', count: 2000 },
  { create: 'fund', count: 120, values: { name: numbered(MAX_NAME), accountId: ACCOUNT } },
  ...FULL.funds.flatMap((isin, index): DataChange[] => [
    {
      create: 'fund',
      values: { isin, name: `${index + 1} ${longText(MAX_NAME - 2)}`, shareClasses: 5, ageInMonths: 600 },
    },
    { insert: 'fund_favourites', values: { userId: clientId, accountId: ACCOUNT, isin } },
  ]),
]

const content: DataChange[] = [
  ...['insight', 'video', 'event'].flatMap((contentType) =>
    times(40, (number) => ({
      insert: 'content_entries',
      values: {
        id: `${contentType}-full-${number}`,
        contentType,
        fields: {
          title: `${number} ${longText(200)}`,
          label: longText(60),
          summary: longText(600),
          body: description,
          location: longText(MAX_NAME),
          publishedOn: '{today}',
          startsAt: `{now+${number}}`,
        },
      },
    })),
  ),
  ...times(40, (number) => ({
    insert: 'preference_tags',
    values: { id: `tag-full-${number}`, categoryName: longText(80), name: `${number} ${longText(80)}` },
  })),
]

/** Many rows, texts at their limits and the largest figures. */
export const OVERFULL: DataChange[] = [...people, ...documents, ...investments, ...content]
