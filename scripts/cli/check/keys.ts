// Puts the keys that a reply has beside those that the contract wants, so that a rename does not look like an absence.
import type { Conventions } from '~contract/config'
import type { Endpoint } from '~contract/endpoint'
import { isObject } from '~contract/marks'
import type { Departure } from '~shared/reading/departure'
import { readEndpointReply } from '~shared/reading/reply'
import { didYouMean } from '~shared/similar-name'

const SYNONYMS = [
  ['name', 'title', 'label'],
  ['total', 'count'],
  ['url', 'link', 'href'],
  ['state', 'status'],
  ['documents', 'accounts', 'users', 'funds', 'actions', 'data', 'items', 'results', 'rows'],
]

const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('.')))
const keyOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1)

/** The objects at a path such as `documents[].file`. */
function objectsAt(body: unknown, path: string): Record<string, unknown>[] {
  const steps = path.match(/\[\]|[^.[\]]+/g) ?? []
  const follow = (values: unknown[], step: string): unknown[] =>
    values.flatMap((value) => (step === '[]' ? value : isObject(value) ? [value[step]] : []))
  return steps.reduce(follow, [body]).filter(isObject)
}

/** A host may key an object by e-mail addresses or ids, which are data. */
const isName = (key: string): boolean => /^[a-z_$][\w:$-]{0,40}$/i.test(key) && !/\d{3}/.test(key)

function wordsOf(name: string): string[] {
  const words = name.split(/[_-]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase())
  return words
    .filter((word) => word && word !== 'is')
    .map((word) => SYNONYMS.find((all) => all.includes(word))?.[0] ?? word)
}

/** Spelled nearly alike, or with all the words of the other: `documentTitle` or `name` for `title`. */
function likelyName(wanted: string, spare: string[]): string | undefined {
  const hasWordsOf = (a: string, b: string): boolean => wordsOf(b).every((word) => wordsOf(a).includes(word))
  return (
    spare.find((key) => hasWordsOf(key, wanted) && hasWordsOf(wanted, key)) ??
    spare.find((key) => didYouMean(wanted, [key])) ??
    spare.find((key) => hasWordsOf(key, wanted) || hasWordsOf(wanted, key))
  )
}

export const renameAdvice = (key: string, likely: string): string =>
  `'${key}' is likely sent as '${likely}'. If so, mark it with sentAs('${likely}', …)`

/** The likely name of each absent field, among the keys that the contract does not know. A last pair belongs together. */
export function likelyRenames(absent: string[], spare: string[]): Map<string, string> {
  const renames = new Map<string, string>()
  for (const key of absent) {
    const likely = likelyName(key, spare)
    if (likely) renames.set(key, likely)
  }
  const [key, ...otherKeys] = absent.filter((one) => !renames.has(one))
  const [name, ...otherNames] = spare.filter((one) => ![...renames.values()].includes(one))
  return key && name && otherKeys.length + otherNames.length === 0 ? renames.set(key, name) : renames
}

/** Whether some object at the field's place has a value for it. */
export const isSentInSome = (body: unknown, path: string): boolean =>
  objectsAt(body, parentOf(path)).some((object) => (object[keyOf(path)] ?? null) !== null)

/** For each object that lacks a field: what it lacks, what it has, and what was probably renamed. */
export function compareKeys(body: unknown, departures: Departure[]): string[] {
  const keysIn = (parent: string, kind: Departure['kind']): string[] =>
    departures.filter((one) => one.kind === kind && parentOf(one.path) === parent).map(({ path }) => keyOf(path))
  const parents = new Set(departures.filter(({ kind }) => kind === 'absent').map(({ path }) => parentOf(path)))
  return [...parents].flatMap((parent) => {
    const objects = objectsAt(body, parent)
    const got = [...new Set(objects.flatMap(Object.keys))]
    const spare = keysIn(parent, 'extra').filter((key) => got.includes(key) && isName(key))
    const wanted = keysIn(parent, 'absent')
    const never = wanted.filter((key) => !got.includes(key))
    const renames = [...likelyRenames(never, spare)].map(([key, likely]) => `  ${renameAdvice(key, likely)}`)
    return [
      `${parent || '(the reply)'}:`,
      `  wanted, but absent: ${wanted.map((key) => (got.includes(key) ? `${key} (in some)` : key)).join(', ')}`,
      `  got: ${got.filter(isName).join(', ') || (objects.length > 0 ? 'no keys' : 'no object of its own')}`,
      ...renames,
    ]
  })
}

export const envelopeAdvice = (key: string): string =>
  `The reply likely lies under '${key}'. If so, mark it with enveloped('${key}', …)`

/** Names a key under which the whole reply seems to lie. */
export function suggestEnvelope(endpoint: Endpoint, body: unknown, conventions: Conventions): string[] {
  const topLevelAbsences = (candidate: unknown): number => {
    const { value, departures } = readEndpointReply(endpoint, candidate, conventions)
    const absent = departures.filter(({ kind, path }) => kind === 'absent' && !/[.[]/.test(path))
    return value === undefined ? Infinity : absent.length
  }
  if (!isObject(body)) return []
  const asItIs = topLevelAbsences(body)
  // A bare list in place of an object is a renamed field rather than an envelope.
  const fits = (inner: unknown): boolean =>
    (isObject(inner) || endpoint.reply.def.type === 'array') && topLevelAbsences(inner) < asItIs
  const { departures } = readEndpointReply(endpoint, body, conventions)
  // What the contract has already, such as a portfolio reply's `report`, is no envelope to add.
  const isKnown = (key: string): boolean =>
    endpoint.reply.def.type !== 'array' && !departures.some(({ kind, path }) => kind === 'extra' && path === key)
  const key = Object.keys(body).find((key) => isName(key) && !isKnown(key) && fits(body[key]))
  return key ? [envelopeAdvice(key)] : []
}
