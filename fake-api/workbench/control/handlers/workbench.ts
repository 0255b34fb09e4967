import { Readable } from 'node:stream'
import { PERSONA_PASSWORD, PERSONAS } from '~seeds/personas'
import { consoleUrl, sandboxUrl } from '~fake/world/addresses'
import { found } from '~fake/world/errors'
import { ENDPOINT_NAMES } from '~workbench/protocol/known-endpoints'
import { template } from '~workbench/sandboxes/templates'
import { CONTROL_PREFIX, DEFAULT_SANDBOX } from '~workbench/protocol/schemas'
import type * as Library from '~workbench/tools/scenarios/library'
import { originOf } from '~workbench/tools/scenarios/origin'
import { stateOf } from '../sandbox-state'
import { asFile, type WorkbenchHandlers } from './handler'
import { receiveReproduction } from './lifecycle'

// What few calls need is imported only then, to keep it off the start.
const library = (): Promise<typeof Library> => import('~workbench/tools/scenarios/library')

function* padded(bytes: Buffer, size: number): Generator<Buffer> {
  yield bytes.subarray(0, size)
  const zeros = Buffer.alloc(1024 ** 2)
  for (let left = size - bytes.length; left > 0; left -= zeros.length) yield zeros.subarray(0, left)
}

export const workbenchHandlers: WorkbenchHandlers = {
  async getHealth({ workbench, reply }) {
    const message = await workbench.sandboxes.problem()
    if (message) reply.code(503)
    return { status: message ? 'unavailable' : 'ready', message }
  },
  listPersonas: () =>
    PERSONAS.map(({ email, description, givenName, familyName }) => ({
      email,
      name: `${givenName} ${familyName}`,
      description,
      password: PERSONA_PASSWORD,
    })),
  listEndpoints: () => ENDPOINT_NAMES.toSorted((a, b) => a.localeCompare(b)),
  listPages: async () => (await import('~workbench/tools/page-states/pages')).PORTAL_PAGES,
  getPortalOpenApi: async ({ request }) =>
    (await import('~workbench/tools/openapi/document')).openApiDocument(
      sandboxUrl(request, DEFAULT_SANDBOX),
      await template('demo', 1),
    ),
  getControlOpenApi: async ({ request }) =>
    (await import('~workbench/protocol/control-openapi')).controlOpenApi(consoleUrl(request) + CONTROL_PREFIX),

  listScenarios: async ({ workbench }) => (await library()).loadScenarios(workbench.scenarioFolders).scenarios,
  listScenarioProblems: async ({ workbench }) => (await library()).loadScenarios(workbench.scenarioFolders).problems,
  getScenarioSchema: async () => (await import('~workbench/tools/scenarios/json-schema')).scenarioJsonSchema(),
  getScenario: async ({ workbench }, { id }) => (await library()).loadScenario(id, workbench.scenarioFolders),
  async getScenarioFile({ workbench, reply }, { id, index, name }) {
    const step = (await library()).loadScenario(id, workbench.scenarioFolders).steps[index]
    const upload = found(step && 'upload' in step && step.upload.includes(name) ? step : undefined, 'File')
    const bytes = await (await import('~workbench/tools/scenarios/upload-files')).uploadBytes(name, upload)
    const size = upload.size ?? bytes.length
    reply.header('Content-Length', size)
    return asFile(reply, name, 'application/octet-stream', Readable.from(padded(bytes, size)))
  },

  listSandboxes: ({ workbench, request }) => workbench.sandboxes.all().map((sandbox) => stateOf(request, sandbox)),
  createSandbox: async ({ workbench, request }, options) =>
    stateOf(request, workbench.sandboxes.create(await originOf(workbench, options))),
  importSandbox: (call) => receiveReproduction(call),
}
