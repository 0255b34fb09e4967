// The form of the portal's OpenAPI document, which `tools/openapi` writes and the console shows.
import type * as z from 'zod'
import type { Endpoint } from '~contract/endpoint'

export type JsonSchema = z.core.JSONSchema.JSONSchema & { 'x-essential'?: true; 'x-unit'?: string }
export type Content = { 'application/json': { schema: JsonSchema; example?: unknown } }

export interface Parameter {
  name: string
  in: 'path' | 'query'
  required: boolean
  description?: string
  schema: JsonSchema
  example?: unknown
}

export interface Operation {
  operationId: string
  summary: string
  description: string
  tags: string[]
  security: object[]
  parameters: Parameter[]
  requestBody?: { required: true; content: Content }
  responses: Record<string, { description: string; content: Content }>
  'x-provenance': Endpoint['provenance']
  'x-access': Endpoint['access']
  'x-reads-only': boolean
}

export interface OpenApiDocument {
  openapi: string
  info: { title: string; version: string; description: string }
  servers: { url: string }[]
  tags: { name: string; description: string }[]
  paths: Record<string, Record<string, Operation>>
  components: { schemas: Record<string, JsonSchema>; securitySchemes: object }
}
