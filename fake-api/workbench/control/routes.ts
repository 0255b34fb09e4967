import { eq } from 'drizzle-orm'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { users } from '../../../db/schema/people'
import { found, validate } from '../../errors'
import { poolOf } from '../../identity/pool'
import { startSignIn, type Tokens } from '../../identity/tokens'
import { portalUrl, sandboxConfig } from '../addresses'
import { Mailbox } from '../mailbox'
import type { Sandbox } from '../sandbox'
import {
  clockChange,
  configOverrides,
  newFault,
  newSandbox,
  type SandboxInfo,
  scannerSetting,
  tokenRequest,
} from './schemas'

function describe(request: FastifyRequest, sandbox: Sandbox): SandboxInfo {
  return { id: sandbox.id, config: sandboxConfig(request, sandbox), portalUrl: portalUrl(request, sandbox.id) }
}

/** Signs a user in without their password. */
export function tokensFor(request: FastifyRequest, sandbox: Sandbox, email: string): Promise<Tokens> {
  const user = found(sandbox.db.select().from(users).where(eq(users.email, email)).get(), `User ${email}`)
  return startSignIn(poolOf(request, sandbox), user)
}

export function controlRoutes(app: FastifyInstance): void {
  const { sandboxes } = app.workbench
  const named = (request: FastifyRequest): Sandbox => sandboxes.get((request.params as { id: string }).id)

  app.get('/health', () => ({ status: 'ready' }))

  app.post('/sandboxes', async (request) => {
    const { profile } = validate(newSandbox, request.body ?? {})
    return describe(request, await sandboxes.create(profile))
  })
  app.get('/sandboxes/:id', (request) => describe(request, named(request)))
  app.delete('/sandboxes/:id', (request) => {
    sandboxes.delete(named(request))
    return {}
  })
  app.post('/sandboxes/:id/reset', async (request) => describe(request, await sandboxes.reset(named(request))))

  app.post('/sandboxes/:id/tokens', (request) =>
    tokensFor(request, named(request), validate(tokenRequest, request.body).email),
  )

  app.post('/sandboxes/:id/faults', (request) => named(request).faults.add(validate(newFault, request.body)))
  app.delete('/sandboxes/:id/faults', (request) => {
    named(request).faults.clear()
    return {}
  })

  app.put('/sandboxes/:id/scanner', (request) => {
    const { scanner } = named(request)
    scanner.configure(validate(scannerSetting, request.body))
    return scanner.setting
  })

  app.put('/sandboxes/:id/config', (request) => {
    const sandbox = named(request)
    const overrides = Object.entries(validate(configOverrides, request.body))
    sandbox.configOverrides = Object.fromEntries(overrides.map(([key, value]) => [key, value ?? undefined]))
    return describe(request, sandbox)
  })

  app.post('/sandboxes/:id/clock', (request) => {
    const sandbox = named(request)
    sandbox.advanceClock(validate(clockChange, request.body).advanceSeconds)
    return { now: sandbox.clock.instant() }
  })

  app.get('/sandboxes/:id/mail', (request) => {
    const { db, clock } = named(request)
    return new Mailbox(db, clock).newestFirst()
  })
  app.get('/sandboxes/:id/journal', (request) => named(request).journal.newestFirst())
}
