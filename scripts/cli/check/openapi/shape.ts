import { isObject } from '~contract/marks'

/** One level of a JSON Schema, with `allOf`, `anyOf` and `oneOf` folded in. */
export interface Shape {
  /** Without null. Empty if the schema does not say. */
  types: string[]
  format?: string
  values?: unknown[]
  properties: Map<string, unknown>
  required: Set<string>
  /** The schema of a list's rows. */
  items?: unknown
  /** The schema of an object's other keys, or whether it takes any. */
  others?: unknown
  readOnly?: boolean
  writeOnly?: boolean
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
const textsOf = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string')

function ownShape(schema: Record<string, unknown>): Shape {
  const { type, format, properties, required, items, additionalProperties, readOnly, writeOnly } = schema
  const implied = properties ? 'object' : items ? 'array' : []
  return {
    types: textsOf(type ?? implied).filter((name) => name !== 'null'),
    format: textsOf(format)[0],
    values: 'const' in schema ? [schema.const] : Array.isArray(schema.enum) ? schema.enum : undefined,
    properties: new Map(isObject(properties) ? Object.entries(properties) : []),
    required: new Set(textsOf(required)),
    items,
    others: additionalProperties,
    readOnly: readOnly === true,
    writeOnly: writeOnly === true,
  }
}

function merged(parts: Shape[], required: string[]): Shape {
  const first = <Key extends keyof Shape>(key: Key): Shape[Key] | undefined =>
    parts.map((part) => part[key]).find((value) => value !== undefined)
  const properties = new Map<string, unknown>()
  for (const [name, schema] of parts.flatMap((part) => [...part.properties])) {
    const earlier = properties.get(name)
    properties.set(name, earlier && earlier !== schema ? { allOf: [earlier, schema] } : schema)
  }
  const values = parts.flatMap((part) => part.values ?? [])
  return {
    types: [...new Set(parts.flatMap(({ types }) => types))],
    format: first('format'),
    values: values.length > 0 ? values : undefined,
    properties,
    required: new Set(required),
    items: first('items'),
    others: first('others'),
    readOnly: parts.some(({ readOnly }) => readOnly),
    writeOnly: parts.some(({ writeOnly }) => writeOnly),
  }
}

const shapes = new WeakMap<object, Shape>()

/** Of alternatives, it has what any has, and requires what all require. */
export function shapeOf(schema: unknown): Shape {
  if (!isObject(schema)) return ownShape({})
  const known = shapes.get(schema)
  if (known) return known
  const own = ownShape(schema)
  // A parent may list its children as alternatives, while each of them includes the parent.
  shapes.set(schema, own)
  const always = [own, ...listOf(schema.allOf).map(shapeOf)]
  const alternatives = [...listOf(schema.anyOf), ...listOf(schema.oneOf)]
    .filter((one) => !isObject(one) || one.type !== 'null')
    .map(shapeOf)
  const inAll = [...(alternatives[0]?.required ?? [])].filter((name) =>
    alternatives.every((one) => one.required.has(name)),
  )
  const shape = merged([...always, ...alternatives], [...always.flatMap(({ required }) => [...required]), ...inAll])
  shapes.set(schema, shape)
  return shape
}

/** Whether the schema says nothing to compare, as API Gateway's model `Empty` does. */
export function isUnstated({ types, properties, others }: Shape): boolean {
  return types.every((type) => type === 'object') && properties.size === 0 && !isObject(others)
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'a flag',
  array: 'a list',
  object: 'an object',
}

export const describeTypes = (types: string[]): string => types.map((type) => TYPE_NAMES[type] ?? type).join(' or ')

/** What differs between two schemas, in words. */
export interface Differences {
  breaks: string[]
  gaps: string[]
  advice: string[]
}

export const within = (path: string, key: string): string => (path ? `${path}.${key}` : key)
