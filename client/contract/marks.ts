// A mark says how a value travels or is read. It changes neither what its schema parses nor the schema's full type, so
// forms, handlers and seeds go on using the schema as it is.
import * as z from 'zod'

interface Marks {
  essential?: true
  openEnded?: true
  standsAlone?: true
  absentIsUnknown?: true
  otherNames?: string[]
  flatForms?: Record<string, string>[]
  meaning?: 'amount' | 'ratio' | 'month' | 'widgetCode'
  /** Where an amount's currency is: in the same object, or in the nearest one around it. */
  currencyField?: string
  wireName?: string
  envelope?: string
  codec?: z.ZodCodec
}

// The registry's types would unfold a codec without end, so it is not told about `Marks`.
const marks = z.registry<object>()

/** In a registry, a schema that only adds a check, such as `max`, keeps the marks of the one that it was made from. */
export const ownMarks = (schema: z.ZodType): Marks => marks.get(schema) ?? {}

export function mark<Schema extends z.ZodType>(schema: Schema, added: Marks): Schema {
  const marked = schema.clone()
  marks.add<z.ZodType>(marked, added)
  return marked
}

export interface Essential {
  readonly '~essential': true
}
export interface OpenEnded {
  readonly '~openEnded': true
}

export interface AbsentIsUnknown {
  readonly '~absentIsUnknown': true
}

/** No page can work without it. If it cannot be read, its row is left out or its reply fails. Mark it last. */
export const essential = <Schema extends z.ZodType>(schema: Schema): Schema & Essential =>
  mark(schema, { essential: true }) as Schema & Essential

/** A value that the enum lacks is kept as text, to be shown. Without this mark it is read as missing. */
export const openEnded = <Schema extends z.ZodEnum>(schema: Schema): Schema & OpenEnded =>
  mark(schema, { openEnded: true }) as Schema & OpenEnded

/** For a field that may be null. If the host leaves it out it is read as undefined, so that unknown is not taken for empty. */
export const absentIsUnknown = <Schema extends z.ZodType>(schema: Schema): Schema & AbsentIsUnknown =>
  mark(schema, { absentIsUnknown: true }) as Schema & AbsentIsUnknown

/** A host may send this field's value in place of its whole object. */
export const standsAlone = <Schema extends z.ZodType>(schema: Schema): Schema => mark(schema, { standsAlone: true })

/** Where the field is looked for when it is not under its own name. Letter case, `_` and `-` never matter. */
export const alsoNamed = <Schema extends z.ZodType>(otherNames: string[], schema: Schema): Schema =>
  mark(schema, { otherNames })

/** Where this object's fields may lie side by side in the object around it. Each form gives their names there. */
export const alsoFlat = <Schema extends z.ZodType>(flatForms: Record<string, string>[], schema: Schema): Schema =>
  mark(schema, { flatForms })

/** The field travels under another name. */
export const sentAs = <Schema extends z.ZodType>(wireName: string, schema: Schema): Schema => mark(schema, { wireName })

/** The value travels inside an object, under this key. */
export const enveloped = <Schema extends z.ZodType>(envelope: string, schema: Schema): Schema =>
  mark(schema, { envelope })

/** The value travels in the form that the codec takes in. */
export const sentThrough = <Schema extends z.ZodType>(codec: z.ZodCodec, schema: Schema): Schema =>
  mark(schema, { codec })

export interface Inspected extends Marks {
  /** The schema without `nullable`, `optional` and `default`. */
  core: z.ZodType
  mayBeNull?: true
  mayBeAbsent?: true
}

type Wrapper = z.ZodNullable<z.ZodType> | z.ZodOptional<z.ZodType> | z.ZodDefault<z.ZodType>

export const isWrapper = (schema: z.ZodType): schema is Wrapper =>
  schema instanceof z.ZodNullable || schema instanceof z.ZodOptional || schema instanceof z.ZodDefault

const inspected = new WeakMap<z.ZodType, Inspected>()

/** A schema's marks, from whichever of its wrappers has them. */
export function inspect(schema: z.ZodType): Inspected {
  let found = inspected.get(schema)
  if (!found) {
    const leeway = schema instanceof z.ZodNullable ? 'mayBeNull' : 'mayBeAbsent'
    found = isWrapper(schema)
      ? { ...inspect(schema.unwrap()), [leeway]: true, ...ownMarks(schema) }
      : { core: schema, ...ownMarks(schema) }
    inspected.set(schema, found)
  }
  return found
}

/** The fields of an object, or of a record whose keys are an enum. */
export function fieldsOf(core: z.ZodType): Record<string, z.ZodType> | undefined {
  if (core instanceof z.ZodObject) return core.shape
  if (core instanceof z.ZodRecord && core.keyType instanceof z.ZodEnum)
    return Object.fromEntries(core.keyType.options.map((key) => [key, core.valueType as z.ZodType]))
}

export const rowOf = (core: z.ZodType): z.ZodType | undefined =>
  core instanceof z.ZodArray ? (core.element as z.ZodType) : undefined

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
