import type { FastifyInstance, FastifyRequest } from 'fastify'
import { accountIdsIn } from '~fake/access/named-account'
import { behaviourOf } from '../faults/behaviours'
import { endpointNamed } from '../endpoint-names'
import { isShallow } from '~workbench/protocol/faults'
import { redactValue } from '../journal/redact'
import { checkPortalPage } from './portal-only'
import type { RecordedReply, ReplaySource } from '~workbench/protocol/replay'
import { type IdMap, reversed, swapIds, swapIdsInText } from './swap-ids'

declare module 'fastify' {
  interface FastifyRequest {
    /** Set if a recorded reply answered. */
    replayedFrom: ReplaySource | undefined
    /** Set while a seeded account or user stands in for a recorded one. */
    standIn: { sentBody: unknown; back: IdMap } | undefined
  }
}

/** The call as a replay knows it. */
export function matchOf(endpoint: string, { params, query, body }: FastifyRequest): RecordedReply['match'] {
  const { sandboxId, ...own } = params as Record<string, string>
  const texts = Object.entries(query as object).map(([name, value]) => [name, String(value)] as const)
  return redactValue({ endpoint, params: own, query: Object.fromEntries(texts), body: body ?? {} })
}

function standIn(request: FastifyRequest, pairs: [string, string][]): void {
  const named = accountIdsIn({ query: request.query, body: request.body ?? {} })
  const back = reversed([...pairs.filter(([id]) => named.has(id)), ...pairs])
  request.standIn = { sentBody: request.body, back }
  request.query = swapIds(request.query, new Map(pairs))
  request.body = swapIds(request.body, new Map(pairs))
}

/** Comes before the faults' hooks, so that they act on the reply as the caller would get it. */
export function replayReplies(app: FastifyInstance): void {
  app.decorateRequest('replayedFrom')
  app.decorateRequest('standIn')
  app.addHook('preHandler', (request, reply, done) => {
    const { replay } = request.traffic
    const endpoint = replay.setup.replies.length > 0 && endpointNamed(request.routeOptions.config.endpoint)
    if (!endpoint || !isShallow(request.body)) return done()
    checkPortalPage(request)
    const recorded = replay.take(endpoint, matchOf(endpoint.name, request), request.world.clock.today())
    const answer = recorded && behaviourOf(recorded.effect).instead
    if (answer) {
      request.replayedFrom = recorded.source
      return void Promise.resolve(answer(recorded.effect, request, reply)).catch(done)
    }
    const pairs = Object.entries(replay.setup.standIns)
    if (pairs.length > 0) standIn(request, pairs)
    done()
  })
  app.addHook('onSend', (request, _reply, payload, done) => {
    if (!request.standIn) return done(null, payload)
    // The journal shows what was sent.
    request.body = request.standIn.sentBody
    done(null, typeof payload === 'string' ? swapIdsInText(payload, request.standIn.back) : payload)
  })
}

/** Comes after the hooks that answer in a handler's place, so that it sees what the fake itself is given to save. */
export function noteRealWrites(app: FastifyInstance): void {
  app.addHook('preHandler', (request, _reply, done) => {
    const { realData } = request.traffic
    const endpoint = realData.isPresent && endpointNamed(request.routeOptions.config.endpoint)
    if (endpoint && !endpoint.reads && isShallow(request.body))
      realData.writer(request.world.db).match(matchOf(endpoint.name, request))
    done()
  })
}
