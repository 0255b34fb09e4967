import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { EnvHttpProxyAgent } from 'undici'
import type { Endpoint } from '~contract/endpoint'
import { missingExtension } from '~contract/extensions'
import { authenticate } from '~fake/access/authenticate'
import { accountIdsIn } from '~fake/access/named-account'
import { checkRole } from '~fake/access/rules'
import { standingWith } from '~fake/access/standing'
import { endpointNamed } from '../endpoint-names'
import { badRequest, forbidden } from '~fake/world/errors'
import { isShallow } from '~workbench/protocol/faults'
import { sendExactly } from '../faults/send-exactly'
import { matchOf } from '../replay/hook'
import { checkPortalPage } from '../replay/portal-only'
import { forward } from './forward'
import type { UpstreamInfo } from '~workbench/protocol/upstreams'
import type { Upstreams } from './upstreams'

/** The upstream sees one token for every persona, so the fake still decides who may call, and for which account. */
async function checkCaller(request: FastifyRequest, { access }: Endpoint, upstreams: Upstreams): Promise<void> {
  if (access.kind === 'public') return
  const { world, headers, query, body } = request
  const caller = await authenticate(world, headers.authorization)
  checkRole(access, caller)
  const named = accountIdsIn({ query, body: body ?? {} })
  if (upstreams.accounts.some(([id]) => named.has(id) && !standingWith(world.db, caller, id))) throw forbidden()
}

function checkHarmless(request: FastifyRequest, endpoint: Endpoint, upstream: UpstreamInfo, all: Upstreams): void {
  const { name, reads, isGuessedRead } = endpoint
  if ((!reads || isGuessedRead) && !upstream.allowsWrites)
    throw forbidden(
      `The workbench did not send this: ${name} ${reads ? 'may write' : 'writes'}, and the upstream ${upstream.name} is read-only. Start it with --upstream-writes to allow that.`,
    )
  const extension = missingExtension(all, endpoint, request)
  if (extension)
    throw forbidden(
      `The workbench did not send this: the upstream ${upstream.name} is not known to have '${extension}'. If it has, list that under extensions in the file of --upstream-config.`,
    )
}

export function askUpstreams(app: FastifyInstance, upstreams: Upstreams): void {
  // Company proxies commonly tunnel only to port 443, so plain HTTP is handed to them as it is.
  const dispatcher = new EnvHttpProxyAgent({ proxyTunnel: false })
  app.addHook('onClose', () => dispatcher.destroy())

  /** Whether an upstream answered the call. */
  async function ask(request: FastifyRequest, reply: FastifyReply): Promise<boolean> {
    const endpoint = endpointNamed(request.routeOptions.config.endpoint)
    const upstream = endpoint && upstreams.of(endpoint)
    if (!upstream) return false
    checkPortalPage(request)
    await checkCaller(request, endpoint, upstreams)
    if (!isShallow(request.body)) throw badRequest('The request is nested too deeply')
    request.upstream = { name: upstream.name }
    const learner = request.traffic.realData.learner(request.world.db)
    const match = learner.match(matchOf(endpoint.name, request))
    checkHarmless(request, endpoint, upstream, upstreams)
    try {
      const answer = await forward(request, endpoint, upstream, upstreams, dispatcher)
      upstream.problem = undefined
      request.upstream.rule = { match, effect: answer }
      learner.effect(answer, endpoint.name)
      sendExactly(reply, answer)
    } catch (error) {
      upstream.problem = learner.text((error as Error).message)
      throw error
    }
    return true
  }

  app.addHook('preHandler', (request, reply, done) => {
    ask(request, reply).then((isAnswered) => isAnswered || done(), done)
  })
}
