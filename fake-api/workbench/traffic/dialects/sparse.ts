import type { FastifyReply, FastifyRequest } from 'fastify'
import { CONTENT_TYPES } from '~contract/content'
import type { Endpoint } from '~contract/endpoint'
import { isObject } from '~contract/marks'
import { differsOnTheWire } from '~contract/wire'
import { needsReply } from '~shared/reading/reply'
import { badRequest } from '~fake/world/errors'
import { rewrite } from './rewrite'
import { isStated } from './stated-fields'

/** The hosts spell the signed-in user's fields as the user pool does. */
const USER_POOL_NAMES: Record<string, string> = {
  givenName: 'given_name',
  middleName: 'middle_name',
  familyName: 'family_name',
}

type Fields = Record<string, unknown>

const withPoolNames = (user: Fields): Fields =>
  Object.fromEntries(Object.entries(user).map(([name, value]) => [USER_POOL_NAMES[name] ?? name, value]))

/** The hosts have a document's file, and a request's form, among the document's own fields. */
function withFlatFile({ file, fileName, ...document }: Fields): Fields {
  const { fileId } = isObject(file) ? file : ({} as Fields)
  return document.type === 'DOCUMENT'
    ? { ...document, key: fileId, fileName }
    : { ...document, requestFileId: fileId, requestFileTitle: fileName }
}

/** Until the contract has learned these replies' real shapes. */
const RESPELLINGS: Partial<Record<string, (reply: Fields) => Fields>> = {
  getUserDetails: withPoolNames,
  getDocumentDetails: withFlatFile,
}

/** As Contentful does. The exact dialect answers with no entries. */
function refuseUnknownType({ query }: FastifyRequest): void {
  const { content_type: type } = query as { content_type?: string }
  if (type && !CONTENT_TYPES.some((known) => known === type)) throw badRequest(`Unknown content type: ${type}`)
}

export function sparseReply(endpoint: Endpoint, payload: unknown, reply: FastifyReply): unknown {
  if (!needsReply(endpoint)) {
    if (endpoint.method !== 'POST') reply.code(204)
    return 'Success'
  }
  if (endpoint.name === 'listContentEntries') refuseUnknownType(reply.request)
  const isOurs = endpoint.provenance.shape === 'extension'
  const kept = rewrite(endpoint.reply, payload, (value, { name, isRow, essential, wireName }) =>
    !name || isRow || isOurs || essential || wireName || isStated(endpoint.name, name)
      ? (value ?? undefined)
      : undefined,
  )
  const respell = RESPELLINGS[endpoint.name]
  return respell && isObject(kept) && !differsOnTheWire(endpoint.reply) ? respell(kept) : kept
}

/** API Gateway takes a token for an AWS signature where it knows no route, and quotes it. */
function unknownRoute({ headers: { authorization } }: FastifyRequest): [type: string, message: string] {
  if (!authorization) return ['MissingAuthenticationTokenException', 'Missing Authentication Token']
  const lacking = ['Credential', 'Signature', 'SignedHeaders'].map(
    (name) => `Authorization header requires '${name}' parameter.`,
  )
  return ['IncompleteSignatureException', `${lacking.join(' ')} Authorization=${authorization}`]
}

/** What API Gateway answers by itself. A service's own refusals, such as a 400 or a 409, pass through it. */
export function gatewayError(request: FastifyRequest, reply: FastifyReply, payload: unknown): unknown {
  const answer = (status: number, type: string, body: object): object => {
    reply.code(status).header('x-amzn-ErrorType', type)
    return body
  }
  if (reply.statusCode === 404 && !request.routeOptions.config.endpoint) {
    const [type, message] = unknownRoute(request)
    return answer(403, type, { message })
  }
  if (reply.statusCode === 403)
    return answer(403, 'AccessDeniedException', { Message: 'User is not authorized to access this resource' })
  if (reply.statusCode === 500) return answer(502, 'InternalServerErrorException', { message: 'Internal server error' })
  return payload
}

/** A bucket whose CORS rule allows only uploads, with objects that were stored without a name. */
export function stripStorageHeaders(reply: FastifyReply): void {
  for (const header of ['access-control-allow-origin', 'access-control-expose-headers', 'content-disposition'])
    reply.removeHeader(header)
}
