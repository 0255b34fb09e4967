import * as z from 'zod'
import { endpoints } from '~contract'
import type { Endpoint } from '~contract/endpoint'
import { wireSchema } from '~contract/wire'

export type JsonSchema = z.core.JSONSchema.JSONSchema
type Content = { 'application/json': { schema: JsonSchema } }

export interface Operation {
  operationId: string
  summary: string
  tags: string[]
  security: object[]
  parameters: { name: string; in: 'path' | 'query'; required: boolean; schema: JsonSchema }[]
  requestBody?: { content: Content }
  responses: Record<string, { description: string; content: Content }>
  'x-provenance': Endpoint['provenance']
  'x-access': Endpoint['access']
  'x-reads-only': boolean
}

export interface OpenApiDocument {
  openapi: string
  info: { title: string; version: string; description: string }
  servers: { url: string }[]
  paths: Record<string, Record<string, Operation>>
  components: { schemas: Record<string, JsonSchema>; securitySchemes: object }
}

const DESCRIPTION =
  "Generated from the contract. In x-provenance, 'stated' comes from the specification, 'assumed' is our reading of it, and 'extension' is a call that the real hosts do not have."

/** As it travels: before defaults and transforms apply. */
function jsonSchema(schema: z.ZodType): JsonSchema {
  const { $schema, ...converted } = z.toJSONSchema(wireSchema(schema), { io: 'input', unrepresentable: 'any' })
  return converted
}

function parametersOf(schema: z.ZodType | undefined, where: 'path' | 'query'): Operation['parameters'] {
  const { properties = {}, required = [] } = schema ? jsonSchema(schema) : {}
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: where,
    required: required.includes(name),
    schema: property as JsonSchema,
  }))
}

export function openApiDocument(serverUrl: string): OpenApiDocument {
  const schemas: Record<string, JsonSchema> = {}
  const content = (name: string, schema: z.ZodType): Content => {
    const $ref = `#/components/schemas/${name}`
    // A recursive schema refers to its own root, which is no longer the root of the document.
    schemas[name] = JSON.parse(
      JSON.stringify(jsonSchema(schema)).replaceAll('"$ref":"#', `"$ref":"${$ref}`),
    ) as JsonSchema
    return { 'application/json': { schema: { $ref } } }
  }
  const refusal = {
    description: 'A refusal or a failure',
    content: content('Error', z.object({ message: z.string() })),
  }
  const paths: OpenApiDocument['paths'] = {}
  for (const {
    name,
    path,
    method,
    summary,
    service,
    access,
    provenance,
    reads,
    params,
    query,
    body,
    reply,
  } of endpoints) {
    ;(paths[path] ??= {})[method.toLowerCase()] = {
      operationId: name,
      summary,
      tags: [service],
      security: access.kind === 'public' ? [] : [{ idToken: [] }],
      parameters: [...parametersOf(params, 'path'), ...parametersOf(query, 'query')],
      requestBody: body && { content: content(`${name}Body`, body) },
      responses: { 200: { description: 'Success', content: content(`${name}Reply`, reply) }, default: refusal },
      'x-provenance': provenance,
      'x-access': access,
      'x-reads-only': reads,
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Client portal API', version: '1', description: DESCRIPTION },
    servers: [{ url: serverUrl }],
    paths,
    components: { schemas, securitySchemes: { idToken: { type: 'apiKey', in: 'header', name: 'Authorization' } } },
  }
}
