import type { FastifyInstance, FastifyRequest } from 'fastify'
import * as z from 'zod'
import { attachmentHeader } from '~fake/storage/file-names'
import { validate } from '~fake/world/errors'
import { namedSandbox } from './sandbox-state'
import { stepIndex } from '~workbench/protocol/schemas'
import { followControl } from '~workbench/tools/recorder/follow-control'
import { DEFAULT_NAMES, type RecorderState, scenarioFileName } from '~workbench/protocol/recorder'

const RECORDER = '/sandboxes/:id/recorder'

const name = (otherwise: string): z.ZodType<string> =>
  z
    .string()
    .trim()
    .max(200)
    .optional()
    .transform((given) => given || otherwise)
const names = z.object({ title: name(DEFAULT_NAMES.title), area: name(DEFAULT_NAMES.area) })
const switching = z.strictObject({ isOn: z.boolean() })

function recorderState(request: FastifyRequest): RecorderState {
  const { isOn, isClosed, start, steps, notes } = namedSandbox(request).recorder.current()
  return { isOn, isClosed, start, steps, notes }
}

export function switchRecorder(request: FastifyRequest): void {
  const { recorder } = namedSandbox(request)
  if (validate(switching, request.body).isOn) recorder.start()
  else recorder.stop()
  if (request.server.workbench.upstreams)
    recorder.note('Real hosts answer some calls. A replay needs the same upstreams.')
}

export function recorderRoutes(app: FastifyInstance): void {
  followControl(app)
  app.get(RECORDER, recorderState)
  app.put(RECORDER, (request) => {
    switchRecorder(request)
    return recorderState(request)
  })
  app.delete(RECORDER, (request) => {
    namedSandbox(request).recorder.take = undefined
    return {}
  })
  app.post(`${RECORDER}/steps`, async (request) => {
    const { step } = await import('~workbench/protocol/scenario/schema')
    namedSandbox(request).recorder.add(validate(step, request.body), false)
    return recorderState(request)
  })
  app.delete<{ Params: { index: string } }>(`${RECORDER}/steps/:index`, (request) => {
    namedSandbox(request).recorder.remove(validate(stepIndex, Number(request.params.index)))
    return recorderState(request)
  })
  app.get(`${RECORDER}/scenario`, async (request, reply) => {
    const { scenarioText } = await import('~workbench/tools/recorder/scenario-text')
    const { recorder, place } = namedSandbox(request)
    const given = validate(names, request.query)
    const text = scenarioText({ ...recorder.current(), lastPath: recorder.current().lastPath ?? place.to }, given)
    return reply
      .type('application/yaml; charset=utf-8')
      .header('Content-Disposition', attachmentHeader(scenarioFileName(given.title)))
      .send(text)
  })
}
