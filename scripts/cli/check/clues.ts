import * as z from 'zod'
import { type Endpoint, REQUEST_PARTS, type RequestPart } from '~contract/endpoint'

/** What earlier replies revealed, and later requests need. */
type Clue = 'account' | 'user' | 'document' | 'fund' | 'subFund' | 'masterlistFund' | 'accountUser'
export type Clues = Partial<Record<Clue, string>>
export type Request = Partial<Record<RequestPart, Record<string, unknown>>>

/** The reply field that gives each clue. */
const SOURCES: Record<string, Clue> = { userId: 'user', documentId: 'document', isin: 'fund', subFundUPI: 'subFund' }
const SOURCES_BY_ENDPOINT: Record<string, Record<string, Clue>> = {
  listOwnAccounts: { id: 'account' },
  listSelectableAccounts: { id: 'account' },
  listAccountUsers: { userId: 'accountUser' },
  getWholesaleMasterlist: { isin: 'masterlistFund' },
}

/** What the portal sends although the schema does not demand it. */
const USUAL_QUERIES: Record<string, Record<string, unknown>> = {
  // The only form that is open to contributors as well.
  listUsers: { filterBy: 'INTERNAL' },
}

/** The request field that takes each clue. */
const USES: Record<string, Clue> = {
  ...SOURCES,
  clientAccountId: 'account',
  clientId: 'account',
  portalAccountId: 'account',
}

/** Reads the reply as it came, so that one differing field does not stop the calls that depend on it. */
export function learn(clues: Clues, endpoint: Endpoint, value: unknown): void {
  if (typeof value !== 'object' || value === null) return
  for (const [key, inner] of Object.entries(value)) {
    const clue = SOURCES_BY_ENDPOINT[endpoint.name]?.[key] ?? SOURCES[key]
    if (typeof clue === 'string' && (typeof inner === 'string' || typeof inner === 'number'))
      clues[clue] ??= String(inner)
    else learn(clues, endpoint, inner)
  }
}

function clueFor({ name, service, access }: Endpoint, part: RequestPart, field: string): Clue | undefined {
  if (name === 'getExternalRole' && field === 'userId') return 'accountUser'
  if (part !== 'params') return USES[field]
  if (access.kind === 'altis') return 'masterlistFund'
  return service === 'funds' ? 'fund' : 'document'
}

/** The smallest request that the endpoint takes, or what is lacking to make one. */
export function buildRequest(endpoint: Endpoint, clues: Clues): { request: Request } | { lacking: string } {
  const request: Request = {}
  for (const part of REQUEST_PARTS) {
    const schema = endpoint[part]
    if (!schema) continue
    const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
    const values: Record<string, unknown> = (request[part] =
      part === 'query' ? { ...USUAL_QUERIES[endpoint.name] } : {})
    for (const [field, property] of Object.entries(properties)) {
      const clue = clueFor(endpoint, part, field)
      // The portal names the account wherever it can, so the check does too.
      if (!required.includes(field) && clue !== 'account') continue
      values[field] = clue ? clues[clue] : typeof property === 'object' ? property.enum?.[0] : undefined
      if (values[field] === undefined && required.includes(field))
        return { lacking: `needs ${part}.${field}, which no earlier reply gave` }
    }
  }
  return { request }
}
