import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { sessionStorageKey, type StoredSession } from '~contract/stored-session'
import { SECOND_MS } from '~db/domain/dates'
import { BADGE_PATH, CONFIG_PATH, SCENARIO_PATH, TAB_SANDBOX_KEY } from '~workbench/protocol/badge'
import { onOwnSite } from '~workbench/protocol/beside'
import { badgePass, type SandboxRequest } from './badge-pass'
import { badgeRoutes } from './badge-routes'
import { asRefusal, forbidden, sendJsonError, validate } from '~fake/world/errors'
import { escapeMarkup, scriptLiteral } from '~fake/world/markup'
import { consoleUrl, OPEN_PATH, portalUrl } from '~fake/world/addresses'
import { sandboxConfig } from '~workbench/sandboxes/sandbox-config'
import { tokensFor } from '../sandbox-state'
import { DEFAULT_SANDBOX, placeQuery } from '~workbench/protocol/schemas'
import { checkHost } from '~workbench/traffic/own-host'
import { checkToken } from '../guard'
import { originOf } from '~workbench/tools/scenarios/origin'
import type { Workbench } from '~workbench/sandboxes/workbench'

// The portal only ever reads /config.json. The script that the workbench adds to its page makes that the configuration
// of the tab's own sandbox. A cookie only says where a tab starts that has no sandbox yet.

/** Cookies ignore ports, so the name holds it. */
const cookieName = ({ ports }: Workbench): string => `workbench-sandbox-${ports.portal}`

/** What the workbench adds to the portal's page, ahead of the portal's own script. */
export function workbenchHead(request: FastifyRequest, badgeScript: string): string {
  const { workbench } = request.server
  // A new tab joins the sandbox that was used last, unless that is gone.
  const forNewTab = workbench.sandboxes.find(sandboxInCookie(request) ?? '')?.id ?? workbench.sandboxes.homeId
  return `<script data-cookie="${cookieName(workbench)}" data-for-new-tab="${forNewTab}">${badgeScript}</script>`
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

async function openPage(request: SandboxRequest, reply: FastifyReply): Promise<string> {
  const { workbench } = request.server
  checkHost(request)
  const sandbox = workbench.sandboxes.get(request.params.id)
  const target = validate(placeQuery, request.query)
  // Any other sandbox's id cannot be guessed, and came from somebody who has the token.
  if (target.as && sandbox.id === DEFAULT_SANDBOX) {
    checkToken(request)
    if (workbench.token)
      reply.header('Set-Cookie', `${badgePass(workbench)}; Path=${BADGE_PATH}; HttpOnly; SameSite=Strict`)
  }
  const start = target.as !== undefined || target.to ? undefined : sandbox.start
  const { as, to = '/' } = start ?? target

  const sessionKey = scriptLiteral(sessionStorageKey(sandbox.poolClientId))
  const script = [
    `document.cookie = '${cookieName(workbench)}=${sandbox.id}; path=/; samesite=lax';`,
    `sessionStorage['${TAB_SANDBOX_KEY}'] = '${sandbox.id}';`,
  ]
  if (as) {
    const session: Omit<StoredSession, 'clockDriftSeconds'> = {
      ...(await tokensFor(request, sandbox, as)),
      method: 'password',
    }
    // Measured in the browser, whose clock need not be that of the workbench's machine.
    const drift = `(Date.now() - ${sandbox.clock.now().getTime()}) / ${SECOND_MS}`
    script.push(
      `localStorage[${sessionKey}] = JSON.stringify({ ...${scriptLiteral(session)}, clockDriftSeconds: ${drift} });`,
    )
  } else if (start || as === '') script.push(`localStorage.removeItem(${sessionKey});`)
  // A browser that blocks site data throws, and the portal has advice for it.
  return `<!doctype html><script>try { ${script.join('\n')} } catch {}\nlocation.replace(${scriptLiteral(to)});</script>`
}

async function openScenario(request: SandboxRequest, reply: FastifyReply): Promise<FastifyReply> {
  const { workbench } = request.server
  checkHost(request)
  checkToken(request)
  // Any site may link here. It may not use up the sandboxes through pictures, frames or a browser's prefetching.
  const { 'sec-fetch-dest': destination = 'document', 'sec-purpose': purpose } = request.headers
  if (destination !== 'document' || purpose) throw forbidden('Open this link in a tab of its own.')
  const { id, faults } = workbench.sandboxes.create(await originOf(workbench, { scenario: request.params.id }))
  const isLoading = faults.rules.some(({ match, effect }) => effect.kind === 'hang' && !match.endpoint)
  return reply
    .header('Cache-Control', 'no-store')
    .redirect(isLoading ? onOwnSite({ id, portalUrl: portalUrl(request, id) }) : `${OPEN_PATH}/${id}`)
}

const TOKEN_FORM =
  '<form><label>Token <input name="token" type="password" required></label> <button>Open</button></form><br>'

function sendErrorPage(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode, message } = asRefusal(error, request)
  const asksForToken = statusCode === 401 && request.url.startsWith(SCENARIO_PATH)
  void reply
    .code(statusCode)
    .type('text/html; charset=utf-8')
    .send(
      `<!doctype html><html lang="en-GB"><meta name="viewport" content="width=device-width"><title>Workbench</title><main style="max-width: 40rem; margin: 4rem auto; padding: 1rem; font: 1rem/1.5 system-ui">
<h1>This link cannot be opened</h1><p>${asksForToken ? 'This workbench needs its token.' : escapeMarkup(message)}</p>${asksForToken ? TOKEN_FORM : ''}<a href="${escapeMarkup(consoleUrl(request))}">Open the console</a></main>`,
    )
}

/** The routes that the workbench adds to the portal's origin. */
export function portalHostRoutes(app: FastifyInstance, workbench: Workbench): void {
  app.decorate('workbench', workbench).decorate('hosting', workbench)
  app.setErrorHandler(sendJsonError)
  leadToStart(app)

  app.get<{ Querystring: { sandbox?: string } }>(CONFIG_PATH, (request, reply) => {
    const sandbox = workbench.sandboxes.get(
      request.query.sandbox ?? sandboxInCookie(request) ?? workbench.sandboxes.homeId,
    )
    return reply.header('Cache-Control', 'no-store').send(sandboxConfig(request, sandbox))
  })
  app.get<{ Params: { id: string } }>(`${OPEN_PATH}/:id`, { errorHandler: sendErrorPage }, async (request, reply) =>
    reply
      .header('Cache-Control', 'no-store')
      .type('text/html')
      .send(await openPage(request, reply)),
  )
  app.get<{ Params: { id: string } }>(
    `${SCENARIO_PATH}/:id`,
    { errorHandler: sendErrorPage, exposeHeadRoute: false },
    openScenario,
  )
  void app.register(badgeRoutes)
}
