import { Readable } from 'node:stream'
import type { FastifyInstance } from 'fastify'
import { PERSONA_PASSWORD, PERSONAS } from '~seeds/personas'
import { found } from '~fake/world/errors'
import { attachmentHeader } from '~fake/storage/file-names'
import { sandboxUrl } from '~fake/world/addresses'
import type * as Library from '~workbench/tools/scenarios/library'
import { DEFAULT_SANDBOX } from '~workbench/protocol/schemas'

const library = (): Promise<typeof Library> => import('~workbench/tools/scenarios/library')

function* padded(bytes: Buffer, size: number): Generator<Buffer> {
  yield bytes.subarray(0, size)
  const zeros = Buffer.alloc(1024 ** 2)
  for (let left = size - bytes.length; left > 0; left -= zeros.length) yield zeros.subarray(0, left)
}

/** What is the same for every sandbox. */
export function catalogueRoutes(app: FastifyInstance): void {
  const { scenarioFolders, endpointNames } = app.workbench

  app.get('/personas', () =>
    PERSONAS.map(({ email, description, givenName, familyName }) => ({
      email,
      name: `${givenName} ${familyName}`,
      description,
      password: PERSONA_PASSWORD,
    })),
  )
  app.get('/endpoints', () => [...endpointNames].sort((a, b) => a.localeCompare(b)))

  app.get('/openapi.json', async (request) =>
    (await import('~workbench/protocol/openapi')).openApiDocument(sandboxUrl(request, DEFAULT_SANDBOX)),
  )

  app.get('/pages', async () => (await import('~workbench/tools/page-states/pages')).PORTAL_PAGES)
  app.get('/scenarios', async () => (await library()).loadScenarios(scenarioFolders).scenarios)
  app.get('/scenario.schema.json', async () =>
    (await import('~workbench/tools/scenarios/json-schema')).scenarioJsonSchema(),
  )
  app.get('/scenario-problems', async () => (await library()).loadScenarios(scenarioFolders).problems)
  app.get<{ Params: { id: string } }>('/scenarios/:id', async ({ params }) =>
    (await library()).loadScenario(params.id, scenarioFolders),
  )

  app.get<{ Params: { id: string; step: string; name: string } }>(
    '/scenarios/:id/steps/:step/files/:name',
    async ({ params }, reply) => {
      const step = (await library()).loadScenario(params.id, scenarioFolders).steps[Number(params.step)]
      const upload = found(step && 'upload' in step && step.upload.includes(params.name) ? step : undefined, 'File')
      const bytes = await (await import('~workbench/tools/scenarios/upload-files')).uploadBytes(params.name, upload)
      const size = upload.size ?? bytes.length
      return reply
        .type('application/octet-stream')
        .header('Content-Disposition', attachmentHeader(params.name))
        .header('Content-Length', size)
        .send(Readable.from(padded(bytes, size)))
    },
  )
}
