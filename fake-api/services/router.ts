import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { api } from '~contract'
import { type Endpoint, REQUEST_PARTS, type RequestPart } from '~contract/endpoint'
import type { RequestParts } from '~contract/url'
import { differsOnTheWire, fromWire, toWire, wireSchema } from '~contract/wire'
import { inTransaction } from '~db/database'
import { authenticate } from '~fake/access/authenticate'
import { refuseMisnamedAccount } from '~fake/access/named-account'
import { checkRequest, checkRole } from '~fake/access/rules'
import { ApiError, validate } from '~fake/world/errors'
import { createContext } from './request-context'
import { handlers } from './index'

type AnyHandler = (context: object, request: RequestParts) => unknown

/** `?search=&dateFrom=` means that neither is given. */
function withoutBlanks(query: unknown): object {
  return Object.fromEntries(Object.entries(query as object).filter(([, value]) => value !== ''))
}

function parseRequest(endpoint: Endpoint, request: FastifyRequest): RequestParts {
  const sent: Record<RequestPart, unknown> = {
    params: request.params,
    query: withoutBlanks(request.query),
    body: request.body ?? {},
  }
  const parsed: RequestParts = {}
  for (const part of REQUEST_PARTS) {
    const schema = endpoint[part]
    if (!schema) continue
    if (differsOnTheWire(schema)) {
      // Checked as it was sent first, so that a refusal names the wire's fields.
      validate(wireSchema(schema), sent[part], part)
      sent[part] = fromWire(schema, sent[part])
    }
    parsed[part] = validate(schema, sent[part], part)
  }
  refuseMisnamedAccount(endpoint, sent, parsed)
  return parsed
}

const replyParsers = new Map<Endpoint, z.ZodType>()

/** Compiled at the first call, to keep it off the start. */
function replyParser(endpoint: Endpoint): z.ZodType {
  const parser = replyParsers.get(endpoint) ?? z.compile(endpoint.reply)
  replyParsers.set(endpoint, parser)
  return parser
}

async function serve(endpoint: Endpoint, handler: AnyHandler | undefined, request: FastifyRequest): Promise<unknown> {
  // The compiler says so too, but a save takes effect without it.
  if (!handler) throw new ApiError(501, `${endpoint.name} has no handler yet. Write one in fake-api/services.`)
  const { access } = endpoint
  const caller = access.kind === 'public' ? undefined : await authenticate(request.world, request.headers.authorization)
  if (caller) checkRole(access, caller)
  const parsed = parseRequest(endpoint, request)
  const context = createContext(request)
  const account = caller && checkRequest(context.db, endpoint, caller, parsed)
  const run = (): unknown => {
    // Parsing drops whatever a handler's rows hold beyond the contract, and rolls back a write that breaks it.
    const reply = replyParser(endpoint).parse(handler({ ...context, caller, account }, parsed))
    return differsOnTheWire(endpoint.reply) ? toWire(endpoint.reply, reply) : reply
  }
  return endpoint.reads ? run() : inTransaction(context.db, run)
}

/** Every endpoint of the contract: authenticate, validate, check access, then handle. */
export function registerEndpoints(app: FastifyInstance): void {
  for (const endpoint of Object.values(api)) {
    const handler = handlers[endpoint.name] as AnyHandler
    app.route({
      method: endpoint.method,
      url: endpoint.path.replace(/\{(\w+)\}/g, ':$1'),
      config: { endpoint: endpoint.name },
      handler: (request) => serve(endpoint, handler, request),
    })
  }
}
