import * as z from 'zod'
import { type Operation, parametersOf, takesQuery } from './operation'
import { SANDBOX_PATH, sandboxOperations, workbenchOperations } from './operations'

type JsonSchema = z.core.JSONSchema.JSONSchema

const FILE_BODY = {
  'multipart/form-data': {
    schema: { type: 'object', properties: { file: { type: 'string', format: 'binary' } }, required: ['file'] },
  },
}
const REFUSAL = {
  description: 'A refusal, which changes nothing',
  content: { 'application/json': { schema: { type: 'object', properties: { message: { type: 'string' } } } } },
}

export function inputSchemaOf({ input }: Operation): JsonSchema {
  if (!input) return {}
  const { $schema, ...schema } = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' })
  return schema
}

/** A schema refers to its own root, which is no longer the root of the document. */
function movedTo($ref: string, schema: object): JsonSchema {
  return JSON.parse(JSON.stringify(schema).replaceAll('"$ref":"#', `"$ref":"${$ref}`)) as JsonSchema
}

function described(name: string, operation: Operation, schemas: Record<string, JsonSchema>): object {
  const { summary, input, takesFile, needsNoToken, reply } = operation
  const inPath = parametersOf(operation)
  const schema = inputSchemaOf(operation)
  const { properties = {}, required = [] } = schema
  const others = Object.entries(properties).filter(([key]) => !inPath.includes(key))
  const hasBody = input && !takesQuery(operation) && (others.length > 0 || !schema.properties)
  const $ref = `#/components/schemas/${name}`
  if (hasBody) {
    const rest = { properties: Object.fromEntries(others), required: required.filter((key) => !inPath.includes(key)) }
    schemas[name] = movedTo($ref, { ...schema, ...(others.length > 0 && rest) })
  }
  const content = takesFile ? FILE_BODY : hasBody && { 'application/json': { schema: { $ref } } }
  return {
    operationId: name,
    summary,
    security: needsNoToken ? [] : [{}, { token: [] }],
    parameters: [
      ...inPath.map((key) => ({
        name: key,
        in: 'path',
        required: true,
        schema: properties[key] ?? { type: 'string' },
      })),
      ...(takesQuery(operation) ? others : []).map(([key, field]) => ({
        name: key,
        in: 'query',
        required: required.includes(key),
        schema: field,
      })),
    ],
    ...(content && { requestBody: { content } }),
    responses: {
      200: { description: reply.description, content: { [reply.fileType ?? 'application/json']: {} } },
      default: REFUSAL,
    },
  }
}

export function controlOpenApi(serverUrl: string): object {
  const paths: Record<string, Record<string, object>> = {}
  const schemas: Record<string, JsonSchema> = {}
  for (const [prefix, operations] of [['', workbenchOperations] as const, [SANDBOX_PATH, sandboxOperations] as const])
    for (const [name, operation] of Object.entries<Operation>(operations)) {
      const path = prefix + operation.path
      ;(paths[path] ??= {})[operation.method.toLowerCase()] = described(name, { ...operation, path }, schemas)
    }
  return {
    openapi: '3.1.0',
    info: { title: 'Workbench control API', version: '1' },
    servers: [{ url: serverUrl }],
    paths,
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  }
}
