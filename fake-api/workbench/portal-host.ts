import type { FastifyInstance } from 'fastify'
import * as z from 'zod'
import { sessionStorageKey, type StoredSession } from '../../client/contract/stored-session'
import { SECOND_MS } from '../../db/dates'
import { sendJsonError, validate } from '../errors'
import { scriptLiteral } from '../markup'
import { OPEN_PATH, sandboxConfig } from './addresses'
import { tokensFor } from './control/routes'
import { DEFAULT_SANDBOX, place } from './control/schemas'
import type { Workbench } from './workbench'

// The portal only ever reads /config.json. A cookie says which sandbox's configuration that is, and each tab sets the
// cookie anew from its own session storage, so that tabs can stay in different sandboxes.

const openQuery = z.object(place.shape)

/** Cookies ignore ports, so the name holds it. */
const cookieName = ({ ports }: Workbench): string => `workbench-sandbox-${ports.portal}`

function rememberSandbox(workbench: Workbench): string {
  const name = scriptLiteral(cookieName(workbench))
  return `if (sessionStorage[${name}]) document.cookie = ${name} + '=' + sessionStorage[${name}] + '; path=/; samesite=lax';`
}

/** What the workbench adds to the portal's page, ahead of the portal's own script. */
export function workbenchHead(workbench: Workbench): string {
  return `<script>${rememberSandbox(workbench)}</script>`
}

/** The routes that the workbench adds to the portal's origin. */
export function portalHostRoutes(app: FastifyInstance, workbench: Workbench): void {
  const { sandboxes } = workbench
  app.decorate('workbench', workbench)
  app.setErrorHandler(sendJsonError)

  app.get('/config.json', (request, reply) => {
    const id = new RegExp(`${cookieName(workbench)}=(\\w+)`).exec(request.headers.cookie ?? '')?.[1]
    const sandbox = sandboxes.find(id ?? DEFAULT_SANDBOX) ?? sandboxes.get(DEFAULT_SANDBOX)
    return reply.header('Cache-Control', 'no-store').send(sandboxConfig(request, sandbox))
  })

  app.get<{ Params: { id: string } }>(`${OPEN_PATH}/:id`, async (request, reply) => {
    const sandbox = sandboxes.get(request.params.id)
    const target = validate(openQuery, request.query)
    const start = target.as || target.to ? undefined : sandbox.start
    const { as, to = '/' } = start ?? target
    const script = [
      `sessionStorage[${scriptLiteral(cookieName(workbench))}] = ${scriptLiteral(sandbox.id)};`,
      rememberSandbox(workbench),
    ]
    if (as) {
      const clockDriftSeconds = -sandbox.clock.offsetMs / SECOND_MS
      const session: StoredSession = {
        ...(await tokensFor(request, sandbox, as)),
        method: 'password',
        clockDriftSeconds,
      }
      script.push(
        `localStorage[${scriptLiteral(sessionStorageKey(sandbox.poolClientId))}] = ${scriptLiteral(JSON.stringify(session))};`,
      )
    }
    if (start && !as) script.push(`localStorage.removeItem(${scriptLiteral(sessionStorageKey(sandbox.poolClientId))});`)
    script.push(`location.replace(${scriptLiteral(to)});`)
    return reply
      .header('Cache-Control', 'no-store')
      .type('text/html')
      .send(`<!doctype html><script>${script.join('\n')}</script>`)
  })
}
