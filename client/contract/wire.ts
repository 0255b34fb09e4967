// Between the contract's own shapes and the wire's, as the marks `sentAs`, `enveloped` and `sentThrough` describe them.
import * as z from 'zod'
import { fieldsOf, inspect, isObject, isWrapper, ownMarks, rowOf } from './marks'

export const wireNameOf = (name: string, field: z.ZodType): string => inspect(field).wireName ?? name

/** `widgetCodes` is the configuration's: the hosts' code for each widget that they call otherwise. */
export function toWire(schema: z.ZodType, value: unknown, widgetCodes: Partial<Record<string, unknown>> = {}): unknown {
  if (value === undefined || value === null) return value
  const { core, meaning, codec, envelope } = inspect(schema)
  const [fields, row] = [fieldsOf(core), rowOf(core)]
  let sent: unknown = (meaning === 'widgetCode' && widgetCodes[value as string]) || value
  if (row && Array.isArray(value)) sent = value.map((item) => toWire(row, item, widgetCodes))
  if (fields && isObject(value)) {
    const entries = Object.entries(value).map(([name, inner]) => {
      const field = fields[name]
      return field ? [wireNameOf(name, field), toWire(field, inner, widgetCodes)] : [name, inner]
    })
    sent = Object.fromEntries(entries)
  }
  if (codec) sent = z.encode(codec, sent)
  return envelope ? { [envelope]: sent } : sent
}

/** The reverse. It checks nothing but a codec's input: what does not fit is left for the schema to refuse. */
export function fromWire(schema: z.ZodType, wire: unknown): unknown {
  const { core, codec, envelope } = inspect(schema)
  const inner = envelope ? (isObject(wire) ? wire[envelope] : undefined) : wire
  if (inner === undefined || inner === null) return inner
  const value = codec ? z.decode(codec, inner) : inner
  const [fields, row] = [fieldsOf(core), rowOf(core)]
  if (row && Array.isArray(value)) return value.map((item) => fromWire(row, item))
  if (!fields || !isObject(value)) return value
  const rest = { ...value }
  const taken = Object.entries(fields).map(([name, field]) => {
    const wireName = wireNameOf(name, field)
    delete rest[name]
    delete rest[wireName]
    return [name, fromWire(field, value[wireName])]
  })
  return { ...rest, ...Object.fromEntries(taken.filter(([, sent]) => sent !== undefined)) }
}

const wireSchemas = new WeakMap<z.ZodType, z.ZodType>()

/** The schema of what travels. It is the given one itself where no mark changes the wire. */
export function wireSchema(schema: z.ZodType): z.ZodType {
  let sent = wireSchemas.get(schema)
  if (!sent) {
    const { codec, envelope } = ownMarks(schema)
    const inner = (codec?.in as z.ZodType | undefined) ?? withWireParts(schema)
    sent = envelope ? z.object({ [envelope]: inner }) : inner
    wireSchemas.set(schema, sent)
  }
  return sent
}

export const differsOnTheWire = (schema: z.ZodType): boolean => wireSchema(schema) !== schema

function withWireParts(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.ZodType>(schema.shape)
    const shape = Object.fromEntries(fields.map(([name, field]) => [wireNameOf(name, field), wireSchema(field)]))
    // Rules across fields know them by the contract's names, so they are left to the schema itself.
    return fields.every(([name, field]) => shape[name] === field) ? schema : z.object(shape)
  }
  const withPart = (name: 'innerType' | 'element' | 'valueType', part: z.ZodType): z.ZodType =>
    differsOnTheWire(part) ? schema.clone({ ...schema.def, [name]: wireSchema(part) }) : schema
  if (isWrapper(schema)) return withPart('innerType', schema.unwrap())
  if (schema instanceof z.ZodArray) return withPart('element', schema.element as z.ZodType)
  if (schema instanceof z.ZodRecord) return withPart('valueType', schema.valueType as z.ZodType)
  return schema
}
