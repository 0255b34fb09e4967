// Reads a reply by walking its schema. The schema describes the full reply; its marks say how little of it will do.
import * as z from 'zod'
import { type Conventions, DEFAULT_CONVENTIONS } from '~contract/config'
import { essential, fieldsOf, inspect, isObject, rowOf } from '~contract/marks'
import type { Read } from '~contract/read'
import { wireNameOf } from '~contract/wire'
import type { Departure, DepartureKind } from './departure'
import { missingList, withLeftOut } from './left-out'
import { folded, readScalar } from './scalars'

type Fields = Record<string, z.ZodType>
type FlatPart = [name: string, key: string]

interface Place {
  path: string
  /** The objects around the value, as far as they are read, nearest first. */
  around: Record<string, unknown>[]
  conventions: Conventions
  note: (path: string, kind: DepartureKind) => void
}

const within = (place: Place, key: string): Place => ({ ...place, path: place.path ? `${place.path}.${key}` : key })

const isMissing = (wire: unknown): boolean => wire === undefined || wire === null

/** What stands for a field that is missing or unreadable. */
function missing(schema: z.ZodType): unknown {
  const { core, mayBeNull, mayBeAbsent } = inspect(schema)
  if (mayBeNull || mayBeAbsent) return null
  if (rowOf(core)) return missingList()
  const fields = Object.entries(fieldsOf(core) ?? {})
  if (fields.length === 0) return core instanceof z.ZodRecord ? {} : null
  if (fields.some(([, field]) => inspect(field).essential)) return null
  return Object.fromEntries(fields.map(([name, field]) => [name, missing(field)]))
}

function readRows(row: z.ZodType, wire: unknown[], list: Place): unknown[] {
  const place = { ...list, path: `${list.path}[]` }
  const rows = wire.flatMap((item) => {
    const value = isMissing(item) ? undefined : readValue(row, item, place)
    if (value === undefined) place.note(place.path, 'leftOut')
    return value === undefined ? [] : [value]
  })
  return withLeftOut(rows, wire.length - rows.length)
}

/** The key that has the field's value: its own, else one that is spelled alike, else one of its other names. */
function keyOf(sent: Record<string, unknown>, wireName: string, otherNames: string[] = []): string {
  if (!isMissing(sent[wireName])) return wireName
  const keys = Object.keys(sent).filter((key) => !isMissing(sent[key]))
  const found = [wireName, ...otherNames].map((name) => keys.find((key) => folded(key) === folded(name)))
  return found.find(Boolean) ?? wireName
}

/** The keys of the first form of which every part was sent, each with its name within the object. */
function flatKeys(sent: Record<string, unknown>, flatForms: Record<string, string>[] = []): FlatPart[] | undefined {
  return flatForms
    .map((form) => Object.entries(form).map(([name, flatName]): FlatPart => [name, keyOf(sent, flatName)]))
    .find((parts) => parts.every(([, key]) => !isMissing(sent[key])))
}

function readObject(fields: Fields, sent: Record<string, unknown>, outer: Place): unknown {
  const value: Record<string, unknown> = {}
  const place = { ...outer, around: [value, ...outer.around] }
  const unused = new Set(Object.keys(sent))
  const isCurrency = (name: string): number => Number(/currency$/i.test(name))
  // Amounts need their currency, so that is read first.
  for (const [name, field] of Object.entries(fields).sort(([a], [b]) => isCurrency(b) - isCurrency(a))) {
    const wireName = wireNameOf(name, field)
    const { otherNames, flatForms, absentIsUnknown } = inspect(field)
    const key = keyOf(sent, wireName, otherNames)
    const fieldPlace = within(place, wireName)
    if (key !== wireName) place.note(fieldPlace.path, 'respelled')
    unused.delete(key)
    const flat = isMissing(sent[key]) ? flatKeys(sent, flatForms) : undefined
    for (const [, flatKey] of flat ?? []) unused.delete(flatKey)
    const wire = flat ? Object.fromEntries(flat.map(([part, flatKey]) => [part, sent[flatKey]])) : sent[key]
    const read = readField(field, wire, fieldPlace)
    if (!absentIsUnknown || wire !== undefined) value[name] = read
  }
  for (const key of unused) place.note(within(place, key).path, 'extra')
  return Object.values(value).includes(undefined) ? undefined : value
}

/** Undefined only if the field is essential. */
function readField(schema: z.ZodType, wire: unknown, place: Place): unknown {
  const { core, essential: isEssential, standsAlone, codec, mayBeNull, mayBeAbsent } = inspect(schema)
  // Hosts write an empty text for a date or a figure that they do not have.
  if (isMissing(wire) || (wire === '' && !core.safeParse('').success)) {
    if (!mayBeAbsent && !(mayBeNull && wire === null)) place.note(place.path, 'absent')
    return isEssential && !mayBeNull ? undefined : missing(schema)
  }
  const isListOfOne = typeof wire === 'string' && rowOf(core) && !isEssential && !standsAlone && !codec
  return readValue(schema, isListOfOne ? [wire] : wire, place) ?? (isEssential ? undefined : missing(schema))
}

/** Takes off the envelope and runs the codec. */
function readValue(schema: z.ZodType, wire: unknown, outer: Place): unknown {
  const { envelope, codec } = inspect(schema)
  if (!envelope) return readDecoded(schema, codec ? z.safeDecode(codec, wire).data : wire, outer)
  const inner = isObject(wire) ? wire[envelope] : undefined
  const place = within(outer, envelope)
  if (!isMissing(inner)) return readDecoded(schema, codec ? z.safeDecode(codec, inner).data : inner, place)
  place.note(place.path, 'absent')
  for (const key of isObject(wire) ? Object.keys(wire) : []) place.note(within(outer, key).path, 'extra')
}

function readDecoded(schema: z.ZodType, wire: unknown, place: Place): unknown {
  const field = inspect(schema)
  const [fields, row] = [fieldsOf(field.core), rowOf(field.core)]
  if (row && Array.isArray(wire)) return readRows(row, wire, place)
  if (fields && isObject(wire)) return readObject(fields, wire, place)
  const alone = Object.entries(fields ?? {}).find(([, inner]) => inspect(inner).standsAlone)
  // A lone value stands for its object only if it can be read. Otherwise 'error' would pass for an empty list.
  if (fields && alone && wire !== undefined)
    return readObject({ ...fields, [alone[0]]: essential(alone[1]) }, { [wireNameOf(...alone)]: wire }, place)
  const { currencyField = '' } = field
  const currency = place.around.find((object) => currencyField in object)?.[currencyField]
  const { value, departure } =
    fields || row || wire === undefined ? {} : readScalar(field, wire, currency, place.conventions)
  const isLost = value === undefined && (!departure || departure === 'respelled')
  if (isLost || departure) place.note(place.path, isLost ? 'unreadable' : (departure as DepartureKind))
  return value
}

export interface Reading<Value> {
  /** Undefined if something essential is lacking. */
  value: Value | undefined
  departures: Departure[]
}

/** Reads as much of a reply as can be read, and tells where it departs from the contract. It never throws. */
export function readTolerantly<Schema extends z.ZodType>(
  schema: Schema,
  wire: unknown,
  conventions = DEFAULT_CONVENTIONS,
): Reading<Read<Schema>> {
  const found = new Map<string, Departure>()
  const note: Place['note'] = (path, kind) => {
    const key = `${kind} ${path}`
    found.set(key, { path, kind, count: (found.get(key)?.count ?? 0) + 1 })
  }
  const value = readValue(schema, wire ?? {}, { path: '', around: [], conventions, note })
  return { value: value as Read<Schema> | undefined, departures: [...found.values()] }
}
