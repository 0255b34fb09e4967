// For editors. It is made from the schemas that check a file, so the two cannot drift apart.
import * as z from 'zod'
import { PERSONAS } from '~seeds/personas'
import { newFault } from '~workbench/protocol/schemas'
import { columnSchema, columnsOf, TABLES } from '../data/columns'
import { ENDPOINT_NAMES } from '~workbench/protocol/known-endpoints'
import { byteSize, duration } from '~workbench/protocol/scenario/quantities'
import { scenarioFile } from '~workbench/protocol/scenario/schema'

type JsonSchema = z.core.JSONSchema.BaseSchema

const OPTIONS = { target: 'draft-7', io: 'input', unrepresentable: 'any' } as const
const ROW_KEYS = { insert: ['values'], update: ['set', 'where'], delete: ['where'] }

const spellings = (table: string): string[] => [
  ...new Set([table, table.replace(/_(\w)/g, (_match, letter: string) => letter.toUpperCase())]),
]

/** `row-TABLE` for `values` and `set`, and `where-TABLE`, which also takes lists. */
function tableDefinitions(): Record<string, JsonSchema> {
  const definitions = [...TABLES].flatMap(([name, table]) => {
    const columns = [...columnsOf(table)]
    const row = z.strictObject(Object.fromEntries(columns.map(([key, column]) => [key, columnSchema(column)])))
    const { properties } = z.toJSONSchema(row, OPTIONS)
    const anyOfValues = columns.map(([key]): [string, JsonSchema] => {
      const one = { $ref: `#/definitions/row-${name}/properties/${key}` }
      return [key, { anyOf: [one, { type: 'array', items: one }] }]
    })
    return [
      [`row-${name}`, { properties, additionalProperties: false }],
      [`where-${name}`, { properties: Object.fromEntries(anyOfValues), additionalProperties: false }],
    ]
  })
  return Object.fromEntries(definitions) as Record<string, JsonSchema>
}

/** Lets the columns of a raw change follow from the table that it names. */
function addColumns(change: JsonSchema): void {
  const [verb, keys] = Object.entries(ROW_KEYS).find(([known]) => change.required?.includes(known)) ?? []
  if (!verb || !keys) return
  change.properties = { ...change.properties, [verb]: { enum: [...TABLES.keys()].flatMap(spellings) } }
  change.allOf = [...TABLES.keys()].map((table) => ({
    if: { required: [verb], properties: { [verb]: { enum: spellings(table) } } },
    then: {
      properties: Object.fromEntries(
        keys.map((key) => [key, { $ref: `#/definitions/${key === 'where' ? key : 'row'}-${table}` }]),
      ),
    },
  }))
}

function allowOneFile({ properties }: JsonSchema): void {
  if (properties?.upload) properties.upload = { anyOf: [{ type: 'string' }, properties.upload as JsonSchema] }
}

/** The library puts the file's contents in `body` before the schema sees a reply. */
function allowBodyFile({ properties }: JsonSchema): void {
  if ((properties?.kind as JsonSchema | undefined)?.const === 'reply' && properties)
    properties.bodyFile = { type: 'string', description: 'A file beside the scenario, in place of body' }
}

function offerEndpoints({ properties = {} }: JsonSchema): void {
  for (const key of ['hold', 'release', 'held', 'called', 'call'])
    if (key in properties) properties[key] = { enum: ENDPOINT_NAMES }
}

/** Only `examples` are offered, since a scenario may make users of its own. */
const persona = { examples: PERSONAS.map(({ email }) => email) }

const REFINEMENTS = new Map<z.core.$ZodType, JsonSchema>([
  [newFault.shape.match.shape.endpoint, { enum: ENDPOINT_NAMES }],
  [newFault.shape.match.shape.except, { items: { enum: ENDPOINT_NAMES } }],
  [newFault.shape.match.shape.email, persona],
  [scenarioFile.shape.persona, persona],
  [duration, { type: ['string', 'integer'], examples: ['16 minutes', '2 hours', '91 days'] }],
  [byteSize, { type: ['string', 'integer'], examples: ['200 kB', '1.5 GB'] }],
])

export function scenarioJsonSchema(): JsonSchema {
  const schema = z.toJSONSchema(scenarioFile, {
    ...OPTIONS,
    override({ zodSchema, jsonSchema }) {
      Object.assign(jsonSchema, REFINEMENTS.get(zodSchema))
      if (!(zodSchema instanceof z.ZodObject)) return
      addColumns(jsonSchema)
      allowOneFile(jsonSchema)
      allowBodyFile(jsonSchema)
      offerEndpoints(jsonSchema)
    },
  })
  return {
    ...schema,
    title: 'A client-portal scenario',
    definitions: { ...(schema.definitions as object | undefined), ...tableDefinitions() },
  }
}
