import { eq } from 'drizzle-orm'
import * as z from 'zod'
import type { Endpoint } from '~contract/endpoint'
import type { RequestParts } from '~contract/url'
import type { Db } from '~db/database'
import { documents } from '~db/schema/documents'
import { badRequest } from '~fake/world/errors'

export type Fields = Record<string, string | undefined>

/** One identifier, under each of its wire names. */
const ACCOUNT_FIELDS = ['clientAccountId', 'clientId', 'portalAccountId']

export function accountIdsIn({ query = {}, body = {} }: RequestParts): Set<string> {
  return new Set([query, body].flatMap((part) => ACCOUNT_FIELDS.flatMap((field) => (part as Fields)[field] ?? [])))
}

export function namedAccountId(request: RequestParts): string | undefined {
  const ids = accountIdsIn(request)
  if (ids.size > 1) throw badRequest('The request names more than one account')
  return [...ids][0]
}

/** Where a call takes its account, such as `body.clientId`. */
export function accountFieldOf(endpoint: Endpoint): string | undefined {
  return (['query', 'body'] as const).flatMap((part) => {
    const schema = endpoint[part]
    const fields = schema instanceof z.ZodObject ? Object.keys(schema.shape) : []
    return fields.filter((field) => ACCOUNT_FIELDS.includes(field)).map((field) => `${part}.${field}`)
  })[0]
}

/** Validation drops unknown fields. Dropping a misnamed account would widen the call, even a deletion, to all accounts. */
export function refuseMisnamedAccount(endpoint: Endpoint, sent: RequestParts, parsed: RequestParts): void {
  if (accountIdsIn(parsed).size > 0 || accountIdsIn(sent).size === 0) return
  const field = accountFieldOf(endpoint)
  if (field) throw badRequest(`This call takes its account as ${field}`)
}

/** The account of the request whose id is in the path. */
export function accountOfDocument(db: Db, { params = {} }: RequestParts): string | undefined {
  const { id = '' } = params as Fields
  return (
    db.select({ clientId: documents.clientId }).from(documents).where(eq(documents.id, id)).get()?.clientId ?? undefined
  )
}
