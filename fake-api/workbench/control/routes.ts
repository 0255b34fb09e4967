import type { FastifyInstance, FastifyRequest } from 'fastify'
import { ApiError, badRequest, found, validate } from '~fake/world/errors'
import { currentCodes } from '~fake/identity/current-codes'
import { poolOf } from '~fake/identity/pool'
import { startSignIn, type Tokens } from '~fake/identity/tokens'
import { createContext } from '~fake/services/request-context'
import { sendDueMail } from '~fake/services/scheduled-mail'
import { attachmentHeader } from '~fake/storage/file-names'
import { OPEN_PATH, portalOrigin, portalUrl } from '~fake/world/addresses'
import { dataRoutes } from './data-routes'
import { checkEndpoint } from '~workbench/traffic/faults/endpoint-names'
import { MAX_REPLY_BYTES } from '~workbench/protocol/faults'
import { journalAsHar } from '~workbench/tools/har/export'
import { checkHost, checkOrigin, checkToken } from './guard'
import { portalConventions } from '~workbench/traffic/replay/conventions'
import { recorderRoutes } from './recorder-routes'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import { originOf } from '~workbench/sandboxes/workbench'
import { inAnySpelling } from '~workbench/protocol/any-spelling'
import { catalogueRoutes } from './catalogue-routes'
import { consoleSupportRoutes } from './console-support'
import { reproductionRoutes } from './reproduction-routes'
import { namedSandbox as named, stateOf, userNamed } from './sandbox-state'
import {
  clockChange,
  configOverrides,
  journalQuery,
  newFault,
  newSandbox,
  scannerSetting,
  tokenRequest,
} from '~workbench/protocol/schemas'
import { settingsRoutes } from './settings-routes'
import { trafficRoutes } from './traffic-routes'

const PORTAL_LINK = new RegExp(`https?://[^\\s/]+${OPEN_PATH}/\\w+`, 'g')
const METHODS = ['GET', 'POST', 'PUT', 'DELETE']
const WRONG_BODY_TYPE = "Send JSON with the header 'Content-Type: application/json', and a file as multipart/form-data."

const sandboxOptions = inAnySpelling(newSandbox)
const scannerOptions = inAnySpelling(scannerSetting)

/** Signs a user in without their password. */
export function tokensFor(request: FastifyRequest, sandbox: Sandbox, email: string): Promise<Tokens> {
  return startSignIn(poolOf(request, sandbox), userNamed(sandbox, email))
}

function lifecycleRoutes(app: FastifyInstance): void {
  const { workbench } = app
  const { sandboxes } = workbench
  app.get('/sandboxes', (request) => sandboxes.all().map((sandbox) => stateOf(request, sandbox)))
  app.post('/sandboxes', async (request) =>
    stateOf(request, sandboxes.create(await originOf(workbench, validate(sandboxOptions, request.body ?? {})))),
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
      sandboxes.reset(id, await originOf(workbench, validate(sandboxOptions, request.body ?? {}), profile)),
    )
  })
}

function conditionRoutes(app: FastifyInstance): void {
  app.get('/sandboxes/:id/faults', (request) => named(request).faults.rules)
  // A body that is sent as a JSON string grows by its escapes.
  app.post('/sandboxes/:id/faults', { bodyLimit: 3 * MAX_REPLY_BYTES }, (request) => {
    const fault = validate(newFault, request.body)
    checkEndpoint(app.workbench.endpointNames, fault)
    if (fault.match.path === '') throw badRequest('match.path: It is empty. To match every call, leave it out.')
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
  app.post<{ Params: { faultId: string } }>('/sandboxes/:id/faults/:faultId/first', (request) => {
    named(request).faults.putFirst(request.params.faultId)
    return {}
  })

  app.put('/sandboxes/:id/scanner', (request) => {
    const { scanner } = named(request)
    scanner.configure(validate(scannerOptions, request.body))
    return scanner.setting
  })

  app.put('/sandboxes/:id/config', (request) => {
    const sandbox = named(request)
    sandbox.configOverrides = validate(configOverrides, request.body)
    return stateOf(request, sandbox)
  })

  app.post('/sandboxes/:id/clock', async (request) => {
    const sandbox = named(request)
    sandbox.advanceClock(validate(clockChange, request.body).advanceSeconds)
    await sendDueMail(createContext(request, sandbox))
    return { now: sandbox.clock.instant() }
  })
}

function recordRoutes(app: FastifyInstance): void {
  app.get('/sandboxes/:id/mail', async (request) => {
    const sandbox = named(request)
    const context = createContext(request, sandbox)
    await sendDueMail(context)
    // A link must still work after an import, or a restart on another port.
    return context.mail
      .newestFirst()
      .map((mail) => ({ ...mail, text: mail.text.replace(PORTAL_LINK, () => portalUrl(request, sandbox.id)) }))
  })
  app.get('/sandboxes/:id/journal', (request, reply) => {
    const { journal, place, clock } = named(request)
    const { brief, format } = validate(journalQuery, request.query)
    if (format !== 'har') return brief === 'true' ? journal.summaries() : journal.newestFirst()
    reply.header('Content-Disposition', attachmentHeader(`journal-${clock.today()}.har`))
    return journalAsHar(
      journal.newestFirst(),
      portalOrigin(request) + (place.to ?? '/'),
      clock.instant(),
      portalConventions(app.workbench, named(request)),
    )
  })
  app.get<{ Params: { entryId: string } }>('/sandboxes/:id/journal/:entryId', (request) =>
    found(named(request).journal.find(Number(request.params.entryId)), 'Journal entry'),
  )
  app.delete('/sandboxes/:id/journal', (request) => {
    named(request).journal.clear()
    return {}
  })
}

function refuseUnknownCall({ server, method, url }: FastifyRequest): never {
  const [path = ''] = url.split('?')
  const methods = METHODS.filter((other) => server.findRoute({ method: other, url: path }))
  throw methods.length > 0
    ? new ApiError(405, `${path} takes ${methods.join(' or ')}, not ${method}.`)
    : new ApiError(404, `The control API has no call ${path}.`)
}

export async function controlRoutes(app: FastifyInstance): Promise<void> {
  app.addHook('onRequest', (request, reply, done) => {
    checkHost(request)
    checkOrigin(request)
    if (request.routeOptions.url !== `${app.prefix}/health`) checkToken(request)
    reply.header('Cache-Control', 'no-store')
    done()
  })
  app.removeContentTypeParser('text/plain')
  // Many clients name the type even when they send no body.
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    (request, body: string, done) => void parseJson(request, body || '{}', done),
  )

  app.addContentTypeParser('*', (_request, _body, done) => done(new ApiError(415, WRONG_BODY_TYPE)))
  app.setNotFoundHandler(refuseUnknownCall)

  app.get('/health', async (_request, reply) => {
    const message = await app.workbench.sandboxes.problem()
    return message ? reply.code(503).send({ status: 'unavailable', message }) : { status: 'ready' }
  })
  await app.register(reproductionRoutes)
  await app.register(trafficRoutes)
  app.get('/sandboxes/:id/codes', (request) => currentCodes(named(request)))
  app.post('/sandboxes/:id/tokens', (request) =>
    tokensFor(request, named(request), validate(tokenRequest, request.body).email),
  )
  for (const routes of [
    lifecycleRoutes,
    conditionRoutes,
    settingsRoutes,
    dataRoutes,
    recordRoutes,
    recorderRoutes,
    catalogueRoutes,
    consoleSupportRoutes,
  ])
    routes(app)
}
