import { Readable } from 'node:stream'
import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { describeIssues } from '~shared/issues'
import { discardBody, sendStream } from '~fake/storage/transfer'
import { ApiError, badRequest } from '~fake/world/errors'
import { type Operation, PARAMETER, parametersOf, takesQuery } from '~workbench/protocol/operation'
import { SANDBOX_PATH, sandboxOperations, workbenchOperations } from '~workbench/protocol/operations'
import { PLAIN_WORDING } from '~workbench/protocol/scenario/fields'
import { followControl } from '~workbench/tools/recorder/follow-control'
import { checkHost } from '~workbench/traffic/own-host'
import { checkOrigin, checkToken } from './guard'
import { checkpointHandlers } from './handlers/checkpoints'
import { conditionHandlers } from './handlers/conditions'
import { dataHandlers } from './handlers/data'
import type { ControlCall, SandboxCall, SandboxHandlers } from './handlers/handler'
import { lifecycleHandlers } from './handlers/lifecycle'
import { recorderHandlers } from './handlers/recorder'
import { trafficHandlers } from './handlers/traffic'
import { workbenchHandlers } from './handlers/workbench'
import { namedSandbox } from './sandbox-state'

declare module 'fastify' {
  interface FastifyContextConfig {
    needsNoToken?: boolean
  }
}

const METHODS = ['GET', 'POST', 'PUT', 'DELETE']
const WRONG_BODY_TYPE = "Send JSON with the header 'Content-Type: application/json', and a file as multipart/form-data."

const sandboxHandlers: SandboxHandlers = {
  ...lifecycleHandlers,
  ...dataHandlers,
  ...checkpointHandlers,
  ...conditionHandlers,
  ...trafficHandlers,
  ...recorderHandlers,
}

type AnyHandler<Call> = (call: Call, input: unknown) => unknown

interface Route extends Operation {
  serve: (call: ControlCall) => unknown
}

function inputOf(operation: Operation, { params, query, body }: FastifyRequest): unknown {
  if (!operation.input) return undefined
  const { token, ...asked } = query as Record<string, unknown>
  const sent = takesQuery(operation) ? asked : (body ?? {})
  const inPath = parametersOf(operation).map((name) => [name, (params as Record<string, string>)[name]])
  const given: unknown = inPath.length > 0 ? { ...sent, ...Object.fromEntries(inPath) } : sent
  const { data, error } = operation.input.safeParse(given, PLAIN_WORDING)
  if (error) throw badRequest(describeIssues(error, operation.inputName))
  return data
}

const routes: Route[] = [
  ...Object.entries<Operation>(workbenchOperations).map(([name, operation]): Route => {
    const handler = workbenchHandlers[name as keyof typeof workbenchHandlers] as AnyHandler<ControlCall>
    return { ...operation, serve: (call) => handler(call, inputOf(operation, call.request)) }
  }),
  ...Object.entries<Operation>(sandboxOperations).map(([key, operation]): Route => {
    const name = key as keyof SandboxHandlers
    const handler = sandboxHandlers[name] as AnyHandler<SandboxCall>
    const serve = async (call: ControlCall): Promise<unknown> => {
      const sandbox = namedSandbox(call.request)
      const input = inputOf(operation, call.request)
      const answer = await handler({ ...call, sandbox }, input)
      followControl(sandbox, name, input)
      return answer
    }
    return { ...operation, path: SANDBOX_PATH + operation.path, serve }
  }),
]

function addRoute(app: FastifyInstance, { method, path, maxBodyBytes, needsNoToken, serve }: Route): void {
  app.route({
    method,
    url: path.replace(PARAMETER, ':$1'),
    bodyLimit: maxBodyBytes,
    config: { needsNoToken },
    async handler(request, reply) {
      const answer = await serve({ workbench: app.workbench, request, reply })
      return answer instanceof Readable ? sendStream(reply, answer) : (answer ?? {})
    },
  })
}

/** Apart, so that no other call takes a multipart body for an empty one. */
async function fileRoutes(app: FastifyInstance): Promise<void> {
  await app.register(multipart, { limits: { files: 1, fields: 10 } })
  app.addHook('onError', (_request, reply, _error, done) => {
    discardBody(reply)
    done()
  })
  for (const route of routes) if (route.takesFile) addRoute(app, route)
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
    if (!request.routeOptions.config.needsNoToken) checkToken(request)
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

  await app.register(fileRoutes)
  for (const route of routes) if (!route.takesFile) addRoute(app, route)
}
