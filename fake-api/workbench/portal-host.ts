import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { sessionStorageKey, type StoredSession } from '../../client/contract/stored-session'
import { SECOND_MS } from '../../db/dates'
import { asRefusal, sendJsonError, validate } from '../errors'
import { escapeMarkup, scriptLiteral } from '../markup'
import { consoleUrl, OPEN_PATH, sandboxConfig } from './addresses'
import { BADGE_PATH, badgeScript, type BadgeState } from './badge'
import { tokensFor } from './control/routes'
import { stateOf } from './control/sandbox-state'
import { DEFAULT_SANDBOX, place } from './control/schemas'
import { describeConditions } from './control/wording'
import { checkHost, checkOrigin, checkToken } from './guard'
import type { Sandbox } from './sandbox'
import type { Workbench } from './workbench'

// The portal only ever reads /config.json. A cookie says which sandbox's configuration that is, and each tab sets the
// cookie anew from its own session storage, so that tabs can stay in different sandboxes.

type SandboxRequest = FastifyRequest<{ Params: { id: string } }>

const openQuery = z.object(place.shape)

/** Cookies ignore ports, so the name holds it. */
const cookieName = ({ ports }: Workbench): string => `workbench-sandbox-${ports.portal}`

function rememberSandbox(workbench: Workbench): string {
  const name = cookieName(workbench)
  return `sessionStorage['${name}'] ??= /${name}=(\\w+)/.exec(document.cookie)?.[1] ?? '${workbench.sandboxes.homeId}';
document.cookie = '${name}=' + sessionStorage['${name}'] + '; path=/; samesite=lax';`
}

/** What the workbench adds to the portal's page, ahead of the portal's own script. */
export function workbenchHead(workbench: Workbench): string {
  return `<script>${rememberSandbox(workbench)}\n${badgeScript(cookieName(workbench))}</script>`
}

function sandboxOrHome({ sandboxes }: Workbench, id = ''): Sandbox {
  return sandboxes.find(id) ?? sandboxes.get(sandboxes.homeId)
}

function sandboxInCookie({ server, headers }: FastifyRequest): string | undefined {
  return new RegExp(`${cookieName(server.workbench)}=(\\w+)`).exec(headers.cookie ?? '')?.[1]
}

/** After a start in a scenario or a reproduction file, the portal's plain address leads a browser there. */
function leadToStart(app: FastifyInstance): void {
  const { sandboxes } = app.workbench
  let hasLed = false
  app.addHook('onRequest', (request, reply, done) => {
    const isEntry =
      request.url === '/' &&
      request.headers.accept?.includes('text/html') &&
      request.headers['sec-fetch-site'] !== 'same-origin'
    if (!isEntry || sandboxes.homeId === DEFAULT_SANDBOX || (hasLed && sandboxInCookie(request))) return done()
    hasLed = true
    void reply.redirect(`${OPEN_PATH}/${sandboxes.homeId}`)
  })
}

async function openPage(request: SandboxRequest): Promise<string> {
  const { workbench } = request.server
  checkHost(request)
  const sandbox = workbench.sandboxes.get(request.params.id)
  const given = Object.entries(request.query as object).filter(([, value]) => value !== '')
  const target = validate(openQuery, Object.fromEntries(given))
  // Any other sandbox's id cannot be guessed, and came from somebody who has the token.
  if (target.as && sandbox.id === DEFAULT_SANDBOX) checkToken(request)
  const start = target.as || target.to ? undefined : sandbox.start
  const { as, to = '/' } = start ?? target

  const sessionKey = scriptLiteral(sessionStorageKey(sandbox.poolClientId))
  const script = [`sessionStorage['${cookieName(workbench)}'] = '${sandbox.id}';`, rememberSandbox(workbench)]
  if (as) {
    const session: StoredSession = {
      ...(await tokensFor(request, sandbox, as)),
      method: 'password',
      clockDriftSeconds: -sandbox.clock.offsetMs / SECOND_MS,
    }
    script.push(`localStorage[${sessionKey}] = ${scriptLiteral(JSON.stringify(session))};`)
  } else if (start) script.push(`localStorage.removeItem(${sessionKey});`)
  return `<!doctype html><script>${script.join('\n')}\nlocation.replace(${scriptLiteral(to)});</script>`
}

function sendErrorPage(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode, message } = asRefusal(error, request)
  void reply
    .code(statusCode)
    .type('text/html; charset=utf-8')
    .send(
      `<!doctype html><html lang="en-GB"><title>Workbench</title><main style="margin: 4rem; font: 1rem/1.5 system-ui">
<h1>This link cannot be opened</h1><p>${escapeMarkup(message)}</p><a href="${escapeMarkup(consoleUrl(request))}">Open the console</a></main>`,
    )
}

function badgeState(request: SandboxRequest): BadgeState {
  checkHost(request)
  checkOrigin(request)
  const sandbox = sandboxOrHome(request.server.workbench, request.params.id)
  if (request.method === 'PUT' && sandbox.id === request.params.id) sandbox.place = validate(place, request.body)
  return {
    sandbox: sandbox.id,
    conditions: describeConditions(stateOf(request, sandbox)),
    consoleUrl: `${consoleUrl(request)}/faults?sandbox=${sandbox.id}`,
    poolClientId: sandbox.poolClientId,
  }
}

/** The routes that the workbench adds to the portal's origin. */
export function portalHostRoutes(app: FastifyInstance, workbench: Workbench): void {
  app.decorate('workbench', workbench)
  app.setErrorHandler(sendJsonError)
  leadToStart(app)

  app.get('/config.json', (request, reply) => {
    return reply
      .header('Cache-Control', 'no-store')
      .send(sandboxConfig(request, sandboxOrHome(workbench, sandboxInCookie(request))))
  })
  app.get<{ Params: { id: string } }>(`${OPEN_PATH}/:id`, { errorHandler: sendErrorPage }, async (request, reply) =>
    reply
      .header('Cache-Control', 'no-store')
      .type('text/html')
      .send(await openPage(request)),
  )
  app.route({ method: ['GET', 'PUT'], url: `${BADGE_PATH}/:id`, handler: badgeState })
}
