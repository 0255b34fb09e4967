import cors from '@fastify/cors'
import Fastify, { type FastifyInstance } from 'fastify'
import { notFound, sendJsonError } from './errors'
import { identityRoutes } from './identity/routes'
import { registerEndpoints } from './router'
import { storageRoutes } from './storage/routes'
import { controlRoutes } from './workbench/control/routes'
import { CONTROL_PREFIX } from './workbench/control/schemas'
import { applyFaults } from './workbench/fault-hook'
import { recordJournal } from './workbench/journal'
import type { Sandbox } from './workbench/sandbox'
import type { Workbench } from './workbench/workbench'

declare module 'fastify' {
  interface FastifyInstance {
    workbench: Workbench
  }
  interface FastifyRequest {
    sandbox: Sandbox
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
  app.decorateRequest('sandbox')
  app.addHook<{ Params: { sandboxId: string } }>('onRequest', (request, _reply, done) => {
    request.sandbox = app.workbench.sandboxes.get(request.params.sandboxId)
    done()
  })
  recordJournal(app)
  applyFaults(app)
  registerEndpoints(app)
  await app.register(identityRoutes)
  await app.register(storageRoutes)
  app.all('/*', (request) => {
    throw notFound(`Route ${request.method} ${request.url.split('?')[0]}`)
  })
}

export async function buildApp(workbench: Workbench): Promise<FastifyInstance> {
  const app = Fastify({ logger: { level: 'error' }, bodyLimit: GATEWAY_PAYLOAD_LIMIT, forceCloseConnections: true })
  app.decorate('workbench', workbench)
  app.setErrorHandler(sendJsonError)
  await app.register(controlRoutes, { prefix: CONTROL_PREFIX })
  await app.register(sandboxRoutes, { prefix: '/s/:sandboxId' })
  return app
}
