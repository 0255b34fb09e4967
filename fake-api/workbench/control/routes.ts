import { eq } from 'drizzle-orm'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { users } from '../../../db/schema/people'
import { found, validate } from '../../errors'
import { poolOf } from '../../identity/pool'
import { startSignIn, type Tokens } from '../../identity/tokens'
import { checkEndpoint } from '../endpoint-names'
import { Mailbox } from '../mailbox'
import type { Sandbox } from '../sandbox'
import { originOf } from '../workbench'
import { catalogueRoutes } from './catalogue-routes'
import { namedSandbox as named, stateOf } from './sandbox-state'
import { clockChange, configOverrides, newFault, newSandbox, scannerSetting, tokenRequest } from './schemas'

/** Signs a user in without their password. */
export function tokensFor(request: FastifyRequest, sandbox: Sandbox, email: string): Promise<Tokens> {
  const user = found(sandbox.db.select().from(users).where(eq(users.email, email)).get(), `User ${email}`)
  return startSignIn(poolOf(request, sandbox), user)
}

function lifecycleRoutes(app: FastifyInstance): void {
  const { workbench } = app
  const { sandboxes } = workbench
  app.get('/sandboxes', (request) => sandboxes.all().map((sandbox) => stateOf(request, sandbox)))
  app.post('/sandboxes', async (request) =>
    stateOf(request, sandboxes.create(await originOf(workbench, validate(newSandbox, request.body ?? {})))),
  )
  app.get('/sandboxes/:id', (request) => stateOf(request, named(request)))
  app.delete('/sandboxes/:id', (request) => {
    sandboxes.delete(named(request))
    return {}
  })
  app.post('/sandboxes/:id/reset', async (request) => {
    const { id, profile } = named(request)
    return stateOf(
      request,
      sandboxes.reset(id, await originOf(workbench, validate(newSandbox, request.body ?? {}), profile)),
    )
  })
}

function conditionRoutes(app: FastifyInstance): void {
  app.get('/sandboxes/:id/faults', (request) => named(request).faults.rules)
  app.post('/sandboxes/:id/faults', (request) => {
    const fault = validate(newFault, request.body)
    checkEndpoint(app.workbench.endpointNames, fault)
    return named(request).faults.add(fault)
  })
  app.delete('/sandboxes/:id/faults', (request) => {
    named(request).faults.clear()
    return {}
  })
  app.delete<{ Params: { faultId: string } }>('/sandboxes/:id/faults/:faultId', (request) => {
    named(request).faults.remove(request.params.faultId)
    return {}
  })

  app.put('/sandboxes/:id/scanner', (request) => {
    const { scanner } = named(request)
    scanner.configure(validate(scannerSetting, request.body))
    return scanner.setting
  })

  app.put('/sandboxes/:id/config', (request) => {
    const sandbox = named(request)
    sandbox.configOverrides = validate(configOverrides, request.body)
    return stateOf(request, sandbox)
  })

  app.post('/sandboxes/:id/clock', (request) => {
    const sandbox = named(request)
    sandbox.advanceClock(validate(clockChange, request.body).advanceSeconds)
    return { now: sandbox.clock.instant() }
  })
}

function recordRoutes(app: FastifyInstance): void {
  app.get('/sandboxes/:id/mail', (request) => {
    const { db, clock } = named(request)
    return new Mailbox(db, clock).newestFirst()
  })
  app.get<{ Querystring: { brief?: string } }>('/sandboxes/:id/journal', (request) => {
    const { journal } = named(request)
    return request.query.brief === 'true' ? journal.summaries() : journal.newestFirst()
  })
  app.get<{ Params: { entryId: string } }>('/sandboxes/:id/journal/:entryId', (request) =>
    found(named(request).journal.find(Number(request.params.entryId)), 'Journal entry'),
  )
  app.delete('/sandboxes/:id/journal', (request) => {
    named(request).journal.clear()
    return {}
  })
}

export function controlRoutes(app: FastifyInstance): void {
  app.get('/health', () => ({ status: 'ready' }))
  app.post('/sandboxes/:id/tokens', (request) =>
    tokensFor(request, named(request), validate(tokenRequest, request.body).email),
  )
  for (const routes of [lifecycleRoutes, conditionRoutes, recordRoutes, catalogueRoutes]) routes(app)
}
