import cors from '@fastify/cors'
import Fastify, { type FastifyInstance } from 'fastify'
import { speakDialects } from './workbench/traffic/dialects/hook'
import { notFound, sendJsonError } from './world/errors'
import { identityRoutes } from './identity/routes'
import { registerEndpoints } from './services/router'
import { contentAssetRoutes } from './services/content/asset-routes'
import { createContext } from './services/request-context'
import { storageRoutes } from './storage/routes'
import { controlRoutes } from './workbench/control/routes'
import { CONTROL_PREFIX } from './workbench/protocol/schemas'
import { applyFaults } from './workbench/traffic/faults/hook'
import { recordJournal } from './workbench/traffic/journal/hook'
import { delayAndFailCalls, limitBandwidth } from './workbench/traffic/network/hooks'
import { followRealConventions } from './workbench/traffic/replay/conventions'
import { pageRoutes, recordHostedPages } from './workbench/control/portal/recorder-routes'
import { noteRealWrites, replayReplies } from './workbench/traffic/replay/hook'
import type { Traffic } from './workbench/traffic/traffic'
import type { Hosting } from './world/addresses'
import type { Workbench } from './workbench/sandboxes/workbench'

declare module 'fastify' {
  interface FastifyInstance {
    workbench: Workbench
    hosting: Hosting
  }
  interface FastifyRequest {
    /** A preflight is answered, and an unknown sandbox refused, before the request has it. */
    traffic: Traffic
  }
  interface FastifyContextConfig {
    /** The name by which faults and the journal know the route. */
    endpoint?: string
  }
}

const GATEWAY_PAYLOAD_LIMIT = 10 * 1024 * 1024

async function sandboxRoutes(app: FastifyInstance): Promise<void> {
  await app.register(cors, {
    methods: ['GET', 'POST', 'PUT', 'PATCH'],
    exposedHeaders: ['ETag', 'Content-Disposition', 'Content-Range', 'x-amzn-ErrorType', 'Date'],
    maxAge: 600,
  })
  app.decorateRequest('world').decorateRequest('traffic')
  app.addHook<{ Params: { sandboxId: string } }>('onRequest', (request, _reply, done) => {
    request.world = request.traffic = app.workbench.sandboxes.get(request.params.sandboxId)
    done()
  })
  app.addHook('onError', (request, _reply, error, done) => {
    // Whatever a closed database or a removed folder throws is no bug.
    if (request.world?.closed.aborted)
      Object.defineProperties(error, {
        statusCode: { value: 410 },
        message: { value: 'The sandbox was reset or deleted during this call' },
      })
    done()
  })
  speakDialects(app)
  followRealConventions(app)
  replayReplies(app)
  const { upstreams } = app.workbench
  if (upstreams) (await import('./workbench/traffic/upstreams/hook')).askUpstreams(app, upstreams)
  noteRealWrites(app)
  delayAndFailCalls(app)
  applyFaults(app)
  recordJournal(app)
  recordHostedPages(app)
  limitBandwidth(app)
  registerEndpoints(app)
  contentAssetRoutes(app)
  await app.register(identityRoutes, { createContext })
  await app.register(storageRoutes)
  app.all('/*', (request) => {
    throw notFound(`Route ${request.method} ${request.url.split('?')[0]}`)
  })
}

export async function buildApp(workbench: Workbench): Promise<FastifyInstance> {
  const app = Fastify({ logger: { level: 'error' }, bodyLimit: GATEWAY_PAYLOAD_LIMIT, forceCloseConnections: true })
  app.decorate('workbench', workbench).decorate('hosting', workbench)
  app.setErrorHandler(sendJsonError)
  await app.register(controlRoutes, { prefix: CONTROL_PREFIX })
  await app.register(pageRoutes)
  await app.register(sandboxRoutes, { prefix: '/s/:sandboxId' })
  return app
}
