import multipart from '@fastify/multipart'
import type { FastifyInstance } from 'fastify'
import { portalUrl } from '~fake/world/addresses'
import { badRequest, conflict, found, validate } from '~fake/world/errors'
import { abridged } from '~workbench/traffic/faults/abridged'
import { endpointNamed } from '~workbench/traffic/faults/endpoint-names'
import { MAX_REPLY_BYTES } from '~workbench/protocol/faults'
import { harOptions, type HarReport } from '~workbench/protocol/har'
import { judgeFor } from '~workbench/traffic/journal/departures'
import { realConventions } from '~workbench/traffic/replay/conventions'
import { namedSandbox, stateOf } from './sandbox-state'
import { replyToJudge } from '~workbench/protocol/schemas'

/** What a multipart body adds to its file. */
const ENVELOPE_BYTES = 64 * 1024

/** HAR files, and the replies that are kept from them and from upstreams. */
export async function trafficRoutes(app: FastifyInstance): Promise<void> {
  const maxBytes = app.workbench.sandboxes.limits.harBytes
  await app.register(multipart, { limits: { fileSize: maxBytes, files: 1, fields: 10 } })

  app.post('/sandboxes/:id/har', async (request): Promise<HarReport> => {
    const [{ importHar }, { harTooLarge }] = await Promise.all([
      import('~workbench/tools/har/import'),
      import('~workbench/tools/har/read-file'),
    ])
    const sandbox = namedSandbox(request)
    const options = validate(harOptions, request.query)
    if (Number(request.headers['content-length']) > maxBytes + ENVELOPE_BYTES) throw harTooLarge(maxBytes)
    const part = await request.file().catch(() => undefined)
    if (!part) throw badRequest("Send the HAR file as multipart/form-data, in the field 'file'.")
    try {
      const source = part.file.iterator({ destroyOnReturn: false })
      const report = await importHar(app.workbench, sandbox, source, options)
      return { ...report, portalUrl: portalUrl(request, sandbox.id) }
    } catch (error) {
      // A browser reads the refusal only once it has sent the rest.
      part.file.resume()
      throw part.file.truncated ? harTooLarge(maxBytes) : error
    }
  })

  app.post('/sandboxes/:id/departures', { bodyLimit: 3 * MAX_REPLY_BYTES }, (request) => {
    const { endpoint, body } = validate(replyToJudge, request.body)
    return judgeFor(request, namedSandbox(request))(found(endpointNamed(endpoint), `Endpoint ${endpoint}`), body)
  })

  app.get<{ Querystring: { brief?: string } }>('/sandboxes/:id/recording', (request) => {
    const { setup } = namedSandbox(request).recording
    if (request.query.brief !== 'true') return setup
    return { ...setup, replies: setup.replies.map((reply) => ({ ...reply, effect: abridged(reply.effect) })) }
  })
  app.delete('/sandboxes/:id/recording', (request) => {
    namedSandbox(request).recording.replace({ replies: [], standIns: {} })
    return {}
  })
  app.post('/sandboxes/:id/recording/rewind', (request) => {
    namedSandbox(request).recording.rewind()
    return {}
  })
  app.post('/sandboxes/:id/recording/keep-upstream', (request) => {
    const sandbox = namedSandbox(request)
    const replies = sandbox.journal.upstreamReplies()
    if (replies.length === 0)
      throw conflict('The journal has no reply of an upstream. Open the pages that you need first.')
    sandbox.recording.update(replies, realConventions(app.workbench, sandbox))
    return stateOf(request, sandbox)
  })
}
