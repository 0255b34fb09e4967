// Holds their reply's schema against the contract's, by the rules by which the portal reads a reply.
import * as z from 'zod'
import type { Endpoint } from '~contract/endpoint'
import { fieldsOf, inspect, type Inspected, rowOf } from '~contract/marks'
import { wireNameOf } from '~contract/wire'
import { needsReply } from '~shared/reading/reply'
import { folded } from '~shared/reading/scalars'
import { envelopeAdvice, likelyRenames, renameAdvice } from '../keys'
import { describeTypes, type Differences, isUnstated, type Shape, shapeOf, within } from './shape'

interface Place {
  path: string
  /** Whether the page is lost with this value. */
  isVital: boolean
  isInRow: boolean
  found: Differences
}

function note({ path, isVital, found }: Place, text: string, isLost = false): void {
  found[isLost && isVital ? 'breaks' : 'gaps'].push(`${path || '(the reply)'}: ${text}`)
}

/** A page needs its essential fields, and the rows of a list that is not itself within a row. */
function placeOf(outer: Place, key: string, field: z.ZodType): Place {
  const { essential, core } = inspect(field)
  const isVital = outer.isVital && (essential === true || (!outer.isInRow && rowOf(core) !== undefined))
  return { ...outer, path: within(outer.path, key), isVital }
}

function compareScalar({ core, meaning, openEnded }: Inspected, theirs: Shape, place: Place): void {
  const { type, format, enum: values } = z.toJSONSchema(core, { io: 'input', unrepresentable: 'any' })
  if (typeof type !== 'string' || type === 'object') return
  const others = theirs.types.filter((one) => one !== type && !(one === 'integer' && type === 'number'))
  const mismatch = `is ${describeTypes(others)}, not ${describeTypes([type])}`
  const isConvertible = (one: string): boolean =>
    ['string', 'integer', 'number'].includes(one) || (one === 'boolean' && type === one)
  if (!others.every(isConvertible)) return note(place, mismatch, true)
  if (meaning === 'amount' && others.includes('number'))
    note(place, "may have decimals. If so, units must give amounts as 'major'")
  else if (others.length > 0) note(place, `${mismatch}. The portal converts it where it can`)
  else if (format === 'date-time' && theirs.format === 'date') note(place, 'is a date without a time')
  const unknown = (values ? (theirs.values ?? []) : []).filter(
    (value) =>
      value !== null &&
      !values?.some((known) => folded(String(known)) === folded(JSON.stringify(value).replaceAll('"', ''))),
  )
  const isLost = !openEnded && unknown.length === theirs.values?.length
  if (unknown.length > 0) note(place, `has values that the portal does not know: ${unknown.join(', ')}`, isLost)
}

function compareFields(fields: Record<string, z.ZodType>, theirs: Shape, place: Place): void {
  const keys = [...theirs.properties].filter(([, schema]) => !shapeOf(schema).writeOnly).map(([key]) => key)
  const keyLike = (name: string): string | undefined =>
    keys.includes(name) ? name : keys.find((key) => folded(key) === folded(name))
  const [used, absent] = [new Set<string | undefined>(), [] as string[]]
  for (const [name, field] of Object.entries(fields)) {
    const { otherNames = [], flatForms = [], mayBeAbsent, essential } = inspect(field)
    const wireName = wireNameOf(name, field)
    const fieldPlace = placeOf(place, wireName, field)
    const key = [wireName, ...otherNames].map(keyLike).find(Boolean)
    const flat = flatForms.map((form) => Object.values(form).map(keyLike)).find((parts) => parts.every(Boolean))
    for (const one of key ? [key] : (flat ?? [])) used.add(one)
    if (key) compare(field, theirs.properties.get(key), fieldPlace)
    else if (theirs.properties.size === 0) compare(field, theirs.others, fieldPlace)
    else if (!flat && !mayBeAbsent) {
      absent.push(wireName)
      note(fieldPlace, 'absent', essential)
    }
  }
  const spare = keys.filter((key) => !used.has(key))
  const holdsAbsent = (key: string): boolean =>
    absent.filter((name) => shapeOf(theirs.properties.get(key)).properties.has(name)).length > absent.length / 2
  const envelope = place.path ? undefined : spare.find(holdsAbsent)
  const renames = [...likelyRenames(absent, spare)].map(([key, likely]) =>
    renameAdvice(within(place.path, key), likely),
  )
  place.found.advice.push(...(envelope ? [envelopeAdvice(envelope)] : renames))
}

function compareUnwrapped(marks: Inspected, schema: unknown, place: Place): void {
  const theirs = shapeOf(schema)
  const [fields, row] = [fieldsOf(marks.core), rowOf(marks.core)]
  if (isUnstated(theirs) && (fields || row || theirs.types.length === 0)) {
    if (fields || row) note(place, 'the file does not say what it holds')
    return
  }
  if (!fields && !row) return compareScalar(marks, theirs, place)
  if (row && theirs.types.includes('array'))
    return compare(row, theirs.items, { ...place, path: `${place.path}[]`, isInRow: true })
  if (fields && theirs.types.includes('object')) return compareFields(fields, theirs, place)
  const alone = Object.entries(fields ?? {}).find(([, field]) => inspect(field).standsAlone)
  if (fields && alone) return compareFields(fields, shapeOf({ properties: { [wireNameOf(...alone)]: schema } }), place)
  note(place, `is ${describeTypes(theirs.types)}, not ${row ? 'a list' : 'an object'}`, !place.path || marks.essential)
  const [list] = [...theirs.properties].find(([, inner]) => shapeOf(inner).types.includes('array')) ?? []
  if (row && list && !place.path) place.found.advice.push(envelopeAdvice(list))
}

function compare(ours: z.ZodType, schema: unknown, place: Place): void {
  const marks = inspect(ours)
  const { envelope, codec } = marks
  const sent = codec ? inspect(codec.in as z.ZodType) : marks
  if (!envelope) return compareUnwrapped(sent, schema, place)
  const [inner, innerPlace] = [
    shapeOf(schema).properties.get(envelope),
    { ...place, path: within(place.path, envelope) },
  ]
  return inner ? compareUnwrapped(sent, inner, innerPlace) : note(innerPlace, 'absent', true)
}

export function compareReply(endpoint: Endpoint, schema: unknown, found: Differences): void {
  compare(endpoint.reply, schema, { path: '', isVital: needsReply(endpoint), isInRow: false, found })
}
