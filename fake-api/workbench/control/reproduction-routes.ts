import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { badRequest, validate } from '~fake/world/errors'
import { attachmentHeader } from '~fake/storage/file-names'
import { discardBody, sendStream } from '~fake/storage/transfer'
import { abridged } from '~workbench/traffic/faults/abridged'
import { namedSandbox, stateOf, userNamed } from './sandbox-state'
import { exportQuery, type SandboxState } from '~workbench/protocol/schemas'
import { reproductionFileName } from '~workbench/protocol/wording'

export async function reproductionRoutes(app: FastifyInstance): Promise<void> {
  const { sandboxes } = app.workbench
  const maxBytes = sandboxes.limits.reproductionBytes
  await app.register(multipart, { limits: { fileSize: maxBytes, files: 1, fields: 10 } })

  app.addHook('onError', (_request, reply, _error, done) => {
    discardBody(reply)
    done()
  })

  app.get('/sandboxes/:id/export', async (request, reply) => {
    const { exportReproduction } = await import('~workbench/tools/reproduction/export')
    const sandbox = namedSandbox(request)
    const { as = sandbox.place.as, to = sandbox.place.to, rearm } = validate(exportQuery, request.query)
    const start = { as: as || undefined, to }
    if (start.as) userNamed(sandbox, start.as)
    const isTabsPage = sandbox.pageOpenedAt !== undefined && to === sandbox.place.to
    const file = exportReproduction(sandbox, { start, rearms: rearm ?? isTabsPage }, maxBytes)
    const name = reproductionFileName(sandbox.scenario, sandbox.clock.instant())
    return sendStream(reply.type('application/zip').header('Content-Disposition', attachmentHeader(name)), file)
  })

  app.get('/sandboxes/:id/fired-faults', (request) =>
    namedSandbox(request)
      .firedOnPage()
      .map((rule) => ({ ...rule, effect: abridged(rule.effect) })),
  )

  async function receive(request: FastifyRequest, intoId?: string): Promise<SandboxState> {
    const { importReproduction, tooLarge } = await import('~workbench/tools/reproduction/import')
    if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(maxBytes)
    const part = await request.file().catch(() => undefined)
    if (!part) throw badRequest('Send the reproduction file as multipart/form-data.')
    return stateOf(request, await importReproduction(sandboxes, part.file, intoId))
  }
  app.post('/sandboxes/import', (request) => receive(request))
  app.post('/sandboxes/:id/import', (request) => receive(request, namedSandbox(request).id))
}
