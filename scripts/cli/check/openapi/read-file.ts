import { resolve } from 'node:path'
import { dereference } from '@apidevtools/json-schema-ref-parser'
import { parse } from 'yaml'
import * as z from 'zod'
import { isObject } from '~contract/marks'
import { describeIssues } from '~shared/issues'
import { readTextFile } from '~workbench/tools/scenarios/text-file'
import { reasonOf, StartupError } from '~scripts/cli/startup-error'

const METHODS = ['get', 'post', 'put', 'patch', 'delete']
/** API Gateway's route for every method. */
const ANY_METHOD = 'x-amazon-apigateway-any-method'

const content = z.record(z.string(), z.object({ schema: z.unknown().optional() }).nullable()).nullish()
const servers = z
  .array(
    z.object({ url: z.string(), variables: z.record(z.string(), z.object({ default: z.coerce.string() })).nullish() }),
  )
  .nullish()
const parameter = z.object({
  name: z.string(),
  in: z.string(),
  required: z.boolean().optional(),
  schema: z.unknown().optional(),
})
const parameters = z.array(parameter).nullish()
const operation = z.object({
  servers,
  parameters,
  requestBody: z.object({ required: z.boolean().optional(), content }).nullish(),
  responses: z.record(z.string(), z.unknown()).nullish(),
})
const pathItem = z.object({ servers, parameters })
const document = z.object({ servers, paths: z.record(z.string(), z.unknown()) })

/** One operation of their file. A schema is undefined where the file gives none. */
export interface TheirCall {
  /** In capitals, or ANY. */
  method: string
  /** The path of its server. */
  base: string
  path: string
  parameters: z.output<typeof parameter>[]
  body?: { isRequired: boolean; schema: unknown }
  reply: unknown
}

function parsed<Schema extends z.ZodType>(schema: Schema, value: unknown, where: string): z.output<Schema> {
  const { data, error } = schema.safeParse(value)
  if (error) throw new Error(`${where} is not valid OpenAPI. ${describeIssues(error)}`)
  return data
}

function basePath([server]: NonNullable<z.output<typeof servers>>): string {
  const url = server?.url.replace(/\{(\w+)\}/g, (_match, name: string) => server.variables?.[name]?.default ?? name)
  return url?.replace(/^(\w+:)?\/\/[^/]*/, '') ?? ''
}

const jsonSchemaOf = (media: z.output<typeof content>): unknown =>
  Object.entries(media ?? {}).find(([type]) => /json|\*\/\*/i.test(type))?.[1]?.schema

function replyOf(responses: Record<string, unknown>, where: string): unknown {
  // API Gateway exports an HTTP API with nothing but `default`.
  const status = Object.keys(responses).find((key) => key.startsWith('2')) ?? 'default'
  return jsonSchemaOf(parsed(z.object({ content }).nullish(), responses[status], where)?.content)
}

function callsOf(file: unknown): TheirCall[] {
  const root = parsed(document, file, 'It')
  return Object.entries(root.paths).flatMap(([path, item]) => {
    if (!path.startsWith('/') || !isObject(item)) return []
    const shared = parsed(pathItem, item, path)
    // OPTIONS is left out: a gateway has a mock of it on every path, for the preflights.
    return [...METHODS, ANY_METHOD]
      .filter((key) => item[key])
      .map((key) => {
        const method = key === ANY_METHOD ? 'ANY' : key.toUpperCase()
        const { requestBody, responses, ...own } = parsed(operation, item[key], `${method} ${path}`)
        const all = [...(shared.parameters ?? []), ...(own.parameters ?? [])]
        return {
          method,
          base: basePath(own.servers ?? shared.servers ?? root.servers ?? []),
          path,
          parameters: [...new Map(all.map((one) => [`${one.in} ${one.name}`, one])).values()],
          body: requestBody
            ? { isRequired: requestBody.required ?? false, schema: jsonSchemaOf(requestBody.content) }
            : undefined,
          reply: replyOf(responses ?? {}, `${method} ${path}`),
        }
      })
  })
}

function checkVersion(file: unknown): asserts file is object {
  const { openapi, swagger } = isObject(file) ? file : ({} as Record<string, unknown>)
  if (swagger)
    throw new Error('It is Swagger 2.0, and only OpenAPI 3.0 and 3.1 are read. In API Gateway, export it as oas30.')
  if (typeof openapi !== 'string' && typeof openapi !== 'number')
    throw new Error("It is not an OpenAPI document, which has the key 'openapi'.")
  // In YAML, an unquoted 3.0 is the number 3.
  if (!/^3(\.[01](\.|$)|$)/.test(String(openapi)))
    throw new Error(`It is OpenAPI ${openapi}, and only 3.0 and 3.1 are read.`)
}

/** References may lead to other JSON and YAML files, but never onto the network. */
async function withReferences(path: string, file: object): Promise<unknown> {
  try {
    return await dereference(resolve(path), file, { resolve: { http: false }, parse: { text: false, binary: false } })
  } catch (cause) {
    const isRemote = /https?:/.test(reasonOf(cause))
    const advice = isRemote ? 'Nothing is fetched, so bundle the document into one file first. ' : ''
    throw new Error(`A reference cannot be followed. ${advice}${reasonOf(cause)}`, { cause })
  }
}

function parseText(text: string): unknown {
  try {
    // JSON is YAML too. Looking for repeated keys takes quadratic time.
    return parse(text, { merge: true, uniqueKeys: false, maxAliasCount: 10_000, logLevel: 'error' })
  } catch (cause) {
    throw new Error(`It is neither JSON nor YAML: ${reasonOf(cause)}`, { cause })
  }
}

export async function readOpenApiFile(path: string): Promise<TheirCall[]> {
  try {
    const file = parseText(readTextFile(path))
    checkVersion(file)
    return callsOf(await withReferences(path, file))
  } catch (error) {
    // A parser goes on to quote the file.
    throw new StartupError(`${path} cannot be compared: ${reasonOf(error).split('\n')[0]?.replace(/:$/, '.')}`)
  }
}
