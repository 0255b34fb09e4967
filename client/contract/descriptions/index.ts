// What fields mean, for those who build the hosts. It lies apart from the schemas, so that no page loads it.
// Units and essentials are marks, and are not repeated here.
import type { Service } from '../endpoint'
import { ACCOUNTS } from './accounts'
import { DOCUMENTS } from './documents'
import { FUNDS } from './funds'
import { PORTFOLIO } from './portfolio'

const EVERYWHERE = {
  clientId: 'The portal account. clientId, clientAccountId and portalAccountId are one identifier.',
  clientAccountId: 'The portal account. clientId, clientAccountId and portalAccountId are one identifier.',
  startFrom: 'How many rows to skip.',
  maxItems: 'The most rows to send.',
  total: 'How many rows match, over all pages.',
  sortType: 'The direction of the sort.',
  search: 'Words that a row must all contain, in any letter case and with or without accents.',
  message: 'The portal does not read it: any 2xx status is success.',
  numberOfUploads: 'How many links to make.',
  key: 'The key that came with the upload link.',
  mandateCode: "The account's short code. The file name of a client-specific document must contain it.",
  externalRole: 'A Financial user gets only financial widgets and categories.',
}

/** A key is a field's name, or `within.name`, where `within` is a field around it or the endpoint. */
export const GLOSSARIES: Record<Service | 'everywhere', Record<string, string>> = {
  everywhere: EVERYWHERE,
  accounts: ACCOUNTS,
  documents: DOCUMENTS,
  funds: FUNDS,
  portfolio: PORTFOLIO,
  notifications: {
    documentNotifications: 'Whether the user gets e-mail about documents at all.',
    instantUpdates: 'An e-mail as soon as a document is published or requested.',
    monthlyUpdates: "One e-mail a month, with that month's documents.",
    type: 'The setting to change.',
    value: 'Whether to switch it on.',
  },
}

/** `around` names the fields around this one, nearest first, and then the endpoint. The nearest entry wins. */
export function describeField(service: Service, name: string, around: string[]): string | undefined {
  const keys = [...around.map((within) => `${within}.${name}`), name]
  return [GLOSSARIES[service], GLOSSARIES.everywhere]
    .flatMap((glossary) => keys.map((key) => glossary[key]))
    .find(Boolean)
}
