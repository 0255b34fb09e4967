import * as z from 'zod'
import { describeField } from '~contract/descriptions'
import type { Endpoint } from '~contract/endpoint'
import { fieldsOf, inspect, type Inspected, isObject, rowOf } from '~contract/marks'
import { wireNameOf, wireSchema } from '~contract/wire'
import type { JsonSchema } from '~workbench/protocol/openapi'

interface Place {
  endpoint: Endpoint
  /** The fields around the value, nearest first, and then the endpoint. */
  around: string[]
  /** Only a reply has essentials: a request's schema may borrow a marked field. */
  isReply: boolean
}

function unitOf({ meaning, currencyField }: Inspected): { unit: string; sentence: string } | undefined {
  if (meaning === 'amount')
    return {
      unit: `minor units of ${currencyField}`,
      sentence: `In minor units of \`${currencyField}\`: 12345 is 123.45 euros.`,
    }
  if (meaning === 'ratio') return { unit: 'fraction', sentence: 'A fraction: 0.042 is 4.2%.' }
  if (meaning === 'month') return { unit: 'month', sentence: 'Written as YYYY-MM.' }
}

/** Writes plainly what zod writes in ways that people and generators trip over. */
function simplify({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  // Every integer gets the bounds of a safe one, and every date a long pattern beside its format.
  for (const bound of ['minimum', 'maximum'] as const)
    if (Math.abs(jsonSchema[bound] ?? 0) === Number.MAX_SAFE_INTEGER) delete jsonSchema[bound]
  if (jsonSchema.format) delete jsonSchema.pattern
  const { propertyNames, additionalProperties, required } = jsonSchema
  if (propertyNames && required && additionalProperties) {
    jsonSchema.properties = Object.fromEntries(required.map((name) => [name, additionalProperties]))
    delete jsonSchema.propertyNames
    delete jsonSchema.additionalProperties
  }
}

/** A schema within another, whether or not that one may be null. */
function partOf(json: JsonSchema, pick: (json: JsonSchema) => unknown): JsonSchema | undefined {
  return [json, ...(json.anyOf ?? [])].map(pick).find(isObject)
}

function annotateField(name: string, field: z.ZodType, json: JsonSchema, { endpoint, around, isReply }: Place): void {
  const marks = inspect(field)
  // What a codec takes in need not be a figure at all.
  const { unit, sentence } = (marks.codec ? undefined : unitOf(marks)) ?? {}
  const isEssential = isReply && marks.essential
  const sentences = [describeField(endpoint.service, name, around), sentence, isEssential && 'Essential.'].filter(
    Boolean,
  )
  if (sentences.length > 0) json.description = sentences.join(' ')
  if (unit) json['x-unit'] = unit
  if (isEssential) json['x-essential'] = true
}

/** Walks a schema and its JSON form side by side. */
function annotate(schema: z.ZodType, outer: JsonSchema | undefined, place: Place): void {
  const { core, envelope, codec } = inspect(schema)
  const json = outer && envelope ? partOf(outer, ({ properties }) => properties?.[envelope]) : outer
  if (!json || codec) return
  const row = rowOf(core)
  if (row)
    annotate(
      row,
      partOf(json, ({ items }) => items),
      place,
    )
  for (const [name, field] of Object.entries(fieldsOf(core) ?? {})) {
    const inner = partOf(json, ({ properties }) => properties?.[wireNameOf(name, field)])
    if (inner) annotateField(name, field, inner, place)
    annotate(field, inner, { ...place, around: [name, ...place.around] })
  }
}

/** A part of a call as it travels, with what its fields mean. */
export function describedSchema(endpoint: Endpoint, schema: z.ZodType): JsonSchema {
  const options = { io: 'input', unrepresentable: 'any', override: simplify } as const
  const { $schema, ...converted } = z.toJSONSchema(wireSchema(schema), options)
  // Fields with one schema share their JSON, and each needs words of its own.
  const json = JSON.parse(JSON.stringify(converted)) as JsonSchema
  annotate(schema, json, { endpoint, around: [endpoint.name], isReply: schema === endpoint.reply })
  return json
}
