import type { FastifyInstance, FastifyRequest } from 'fastify'
import { consoleUrl, portalOrigin } from '~fake/world/addresses'
import { scriptLiteral } from '~fake/world/markup'
import { CONSOLE_PATHS } from '~workbench/protocol/console-paths'
import { checkHost } from '~workbench/traffic/own-host'
import { checkOrigin } from '../guard'
import { namedSandbox } from '../sandbox-state'
import { checkMayChange, type SandboxRequest } from './badge-pass'
import { BADGE_PATH } from '~workbench/protocol/badge'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import { RECORDER_SCRIPT } from '~workbench/protocol/recorder'
import { validate } from '~fake/world/errors'
import { sandboxOperations } from '~workbench/protocol/operations'
import { recorderHandlers } from '../handlers/recorder'

export function reviewUrl(request: FastifyRequest, { id }: Sandbox): string {
  return `${consoleUrl(request)}${CONSOLE_PATHS.record}?sandbox=${id}`
}

/** The hosted sign-in page loads it too, from another origin. */
export function recorderScriptRoute(app: FastifyInstance, script: () => Promise<string>): void {
  app.get(RECORDER_SCRIPT, async (_request, reply) =>
    reply
      .headers({ 'Cache-Control': 'no-cache', 'Access-Control-Allow-Origin': '*' })
      .type('text/javascript; charset=utf-8')
      .send(await script()),
  )
}

/** What the recorder in a page calls. It learns how many steps there are, but not which. */
export function pageRoutes(app: FastifyInstance): void {
  app.addHook('onRequest', (request: SandboxRequest, _reply, done) => {
    checkHost(request)
    checkOrigin(request)
    checkMayChange(request)
    done()
  })
  app.put(`${BADGE_PATH}/:id/recorder`, (request, reply) => {
    const sandbox = namedSandbox(request)
    const input = validate(sandboxOperations.switchRecorder.input, request.body)
    recorderHandlers.switchRecorder({ workbench: app.workbench, request, reply, sandbox }, input)
    return sandbox.recorder.summary
  })
  app.post(`${BADGE_PATH}/:id/recorder/reports`, async (request) => {
    const { followPortal } = await import('~workbench/tools/recorder/follow-portal')
    const sandbox = namedSandbox(request)
    sandbox.recorder.current()
    followPortal(sandbox, request.body)
    return sandbox.recorder.summary
  })
}

/** The hosted sign-in page has no badge to load the recorder. */
export function recordHostedPages(app: FastifyInstance): void {
  app.addHook('onSend', (request, _reply, payload, done) => {
    const isPage =
      request.routeOptions.config.endpoint === 'ssoAuthorize' && String(payload).startsWith('<!doctype html>')
    const sandbox = isPage ? app.workbench.sandboxes.find(request.world.id) : undefined
    if (!sandbox?.recorder.take?.isOn) return done(null, payload)
    const page = { url: `${BADGE_PATH}/${sandbox.id}/recorder`, reviewUrl: reviewUrl(request, sandbox) }
    const script = `import { record } from ${scriptLiteral(portalOrigin(request) + RECORDER_SCRIPT)}; record(${scriptLiteral(page)})`
    done(null, `${String(payload)}<script type="module">${script}</script>`)
  })
}
