import type * as z from 'zod'
import { endpoints } from '~contract'
import { errorsOf } from '~contract/descriptions/errors'
import { type Access, type Endpoint, type Service, SERVICES } from '~contract/endpoint'
import { extensionOf } from '~contract/extensions'
import { isObject } from '~contract/marks'
import { needsReply } from '~shared/reading/reply'
import type { Content, JsonSchema, OpenApiDocument, Operation, Parameter } from '~workbench/protocol/openapi'
import { type Example, seededExamples } from './examples'
import { describedSchema } from './json-schema'

const INTRODUCTION = `The calls that the client portal makes.

- **Fields.** A reply should have every field that is \`required\`. The portal cannot use an object that lacks one marked \`x-essential\`: it leaves out that row, or the reply fails. It shows a dash for any other field that is absent, and ignores fields that it does not know.
- **Units.** \`x-unit\` gives the unit of an amount or a ratio. An amount has the decimals that ISO 4217 gives its currency. A host may send major units or percentages throughout, if \`units\` in the portal's configuration says so.
- **Dates** without a time are YYYY-MM-DD, and never pass through a time zone.
- **CORS.** Every reply, errors included, must allow the portal's origin. Preflights must allow the method and the headers Authorization and Content-Type.
- **Provenance.** In \`x-provenance\`, 'stated' is known of the real hosts, 'assumed' is a guess, and 'extension' is a call that they do not have yet.
- **Examples** are the fake's replies for its seeded data, with each list cut short.`

const SERVICE_DESCRIPTIONS: Record<Service, string> = {
  accounts: 'Users, portal accounts, their widgets and processes, and content.',
  documents: 'Uploads, published documents, requests and their answers.',
  funds: 'Share classes, watchlists and the wholesale masterlist.',
  notifications: "A user's settings for e-mail about documents.",
  portfolio: "Reports on an account's ledger.",
}

const CALLERS: Record<Access['kind'], string> = {
  public: 'anybody',
  'signed-in': 'any signed-in user',
  uploader: 'the user who asked for the upload link',
  member: "the account's users, and staff of its region",
  staff: 'admins and contributors, within their regions',
  admin: 'admins, within their regions',
  'self-or-admin': 'the user concerned, and admins of their region',
  altis: 'users of the affiliated service, and admins',
}

const ERROR: JsonSchema = {
  type: 'object',
  properties: { message: { type: 'string', description: 'The portal may show it to the user.' } },
  required: ['message'],
  examples: [{ message: 'Forbidden' }],
}

function describeOperation(endpoint: Endpoint): string {
  const { access, reads } = endpoint
  const extension = extensionOf(endpoint)
  const use = extensionOf(endpoint, {})
    ? 'makes this call'
    : `sends ${new URLSearchParams(endpoint.harmfulGuess?.query)}`
  const gate = extension ? ` The portal ${use} only where \`extensions\` in its configuration has ${extension}.` : ''
  const widgets = access.kind === 'member' && access.widgets ? `, with the widget ${access.widgets.join(' or ')}` : ''
  const captains = access.kind === 'staff' && access.dealCaptain ? ", and the account's deal captains" : ''
  return `For ${CALLERS[access.kind]}${widgets}${captains}.${reads ? ' It changes nothing.' : ''}${gate}`
}

function parametersOf(endpoint: Endpoint, part: 'params' | 'query', example: Example | undefined): Parameter[] {
  const { properties = {}, required = [] } = endpoint[part] ? describedSchema(endpoint, endpoint[part]) : {}
  const values = example?.[part]
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as JsonSchema
    return {
      name,
      in: part === 'params' ? 'path' : 'query',
      required: required.includes(name),
      description,
      schema,
      example: isObject(values) ? values[name] : undefined,
    }
  })
}

const contentOf = (name: string, example?: unknown): Content => ({
  'application/json': { schema: { $ref: `#/components/schemas/${name}` }, example },
})

function operationOf(endpoint: Endpoint, example: Example | undefined): Operation {
  const { name, summary, service, access, provenance, reads, body } = endpoint
  const success = needsReply(endpoint) ? 'Success.' : 'Success. Any 2xx will do, with or without a body.'
  const errors = Object.entries(errorsOf(endpoint)).map(
    ([status, description]) => [status, { description, content: contentOf('Error') }] as const,
  )
  return {
    operationId: name,
    summary,
    description: describeOperation(endpoint),
    tags: [service],
    security: access.kind === 'public' ? [] : [{ idToken: [] }],
    parameters: [...parametersOf(endpoint, 'params', example), ...parametersOf(endpoint, 'query', example)],
    requestBody: body && { required: true, content: contentOf(`${name}Body`, example?.body) },
    responses: {
      200: { description: success, content: contentOf(`${name}Reply`, example?.reply) },
      ...Object.fromEntries(errors),
    },
    'x-provenance': provenance,
    'x-access': access,
    'x-reads-only': reads,
  }
}

/** The portal's contract, whole or for one service. `seeded` is a database of the seeds, which gives the examples. */
export async function openApiDocument(serverUrl: string, seeded: Buffer, service?: Service): Promise<OpenApiDocument> {
  const services = service ? [service] : SERVICES
  const chosen = endpoints.filter((endpoint) => services.includes(endpoint.service))
  const examples = await seededExamples(seeded, chosen)
  const paths: OpenApiDocument['paths'] = {}
  const schemas: Record<string, JsonSchema> = { Error: ERROR }
  for (const endpoint of chosen) {
    const { name, path, method, body, reply } = endpoint
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(endpoint, examples.get(endpoint)) }
    const parts: [string, z.ZodType | undefined][] = [
      ['Body', body],
      ['Reply', reply],
    ]
    for (const [part, schema] of parts) if (schema) schemas[name + part] = describedSchema(endpoint, schema)
  }
  const idToken = {
    type: 'apiKey',
    in: 'header',
    name: 'Authorization',
    description: "The user pool's ID token, without 'Bearer'.",
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Client portal API', version: '1', description: INTRODUCTION },
    servers: [{ url: serverUrl }],
    tags: services.map((name) => ({ name, description: SERVICE_DESCRIPTIONS[name] })),
    paths,
    components: { schemas, securitySchemes: { idToken } },
  }
}
