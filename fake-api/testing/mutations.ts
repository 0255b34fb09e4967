import fc from 'fast-check'
import { PERSONAS, personaId } from '~seeds/personas'

// For a deeper search: FUZZ_RUNS=500 FUZZ_SEED=2 npx vitest run any-request
export const FUZZ = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 30),
  seed: Number(process.env.FUZZ_SEED ?? 1),
  includeErrorInReport: true,
}

// prettier-ignore
const ODD_TEXTS = [
  '', ' ', '\u0000', 'a\u0000b', '\r\nBcc: x@y.example', '\ud800', '😀'.repeat(50), '\u202egnp.exe', 'İı ẞ ﬃ', '\u0301', 'a '.repeat(100), 'ﷺ'.repeat(200),
  "'; drop table users; --", '%', '_', '"', '\\', '../../etc', '<script>', '=1+1', '$&', '{{x}}', '__proto__', 'constructor', 'toString', 'null', 'true',
]
// prettier-ignore
const ODD_DATES = ['0000-01-01', '0001-01-01', '1969-12-31', '2024-02-29', '2023-02-29', '9999-12-31', '0000-01', '1900-01', '9999-12', '2024-13', '01/02/2024']
const ODD_NUMBERS = [0, -1, 0.5, 200, 201, 1e6, 2 ** 31, 2 ** 53, 1e308, -1e308, '1e3', 'NaN']
/** Ids that exist, but are of another kind, another account or in another state. */
// prettier-ignore
const OTHER_IDS = [
  'acc-1002', 'acc-1003', 'req-101', 'req-103', 'req-104', 'req-105', 'req-201', 'doc-10001', 'file-105', 'cat-kyc', '001PROSPECT0000006',
  ...PERSONAS.map(({ email }) => personaId(email)),
]
const WRONG_TYPES = [null, true, 7, 'text', [], [null], [[]], {}, { toString: 1 }]

/** A mutation is data, so that a counterexample prints as something that one can read. */
function mutationsFor(value) {
  const set = (values) => fc.constantFrom(...values).map((to) => ({ kind: 'set', to }))
  const anyField = [set(WRONG_TYPES), fc.constantFrom({ kind: 'huge' }, { kind: 'remove' }, { kind: 'keep' })]
  if (typeof value === 'number') return fc.oneof(...anyField, set(ODD_NUMBERS), set(ODD_NUMBERS))
  if (typeof value === 'boolean') return fc.oneof(...anyField, set([false]))
  if (Array.isArray(value)) return fc.oneof(...anyField, fc.constant({ kind: 'duplicate' }), set([[]]))
  if (typeof value !== 'string') return fc.oneof(...anyField)
  if (/^\d{4}-\d\d/.test(value)) return fc.oneof(...anyField, set(ODD_DATES), set(ODD_DATES))
  const anyText = fc.string({ unit: 'binary', maxLength: 20 }).map((to) => ({ kind: 'set', to }))
  return fc.oneof(...anyField, set(ODD_TEXTS), set(ODD_TEXTS), set(OTHER_IDS), anyText)
}

/** Tried on every field, whatever the random draws are. */
export function certainMutationsFor(value) {
  if (Array.isArray(value)) return [{ kind: 'duplicate' }, { kind: 'set', to: [] }, { kind: 'huge' }]
  if (typeof value === 'number') return [{ kind: 'set', to: 1e308 }]
  if (typeof value !== 'string') return [{ kind: 'keep' }]
  const odd = /^\d{4}-\d\d/.test(value) ? '9999-12-31'.slice(0, value.length) : 'no-such-id'
  return [{ kind: 'set', to: odd }, { kind: 'remove' }]
}

/** Every field, at any depth, as its path and its value. */
export function fieldsOf(value, path = []) {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : []
  const own = path.length > 1 ? [{ path, value }] : []
  return [...own, ...inner.flatMap(([key, child]) => fieldsOf(child, [...path, key]))]
}

/** One or two fields, each with a mutation. */
export function changesTo({ full }) {
  const change = fc
    .constantFrom(...fieldsOf(full))
    .chain(({ path, value }) => mutationsFor(value).map((mutation) => ({ path, mutation })))
  return fc.array(change, { minLength: 1, maxLength: 2 })
}

function mutated(value, { kind, to }) {
  if (kind === 'set') return structuredClone(to)
  if (kind === 'remove') return undefined
  if (kind === 'keep') return value
  if (kind === 'duplicate') return Array.isArray(value) ? [...value, ...value] : value
  return Array.isArray(value) ? Array(2000).fill(value[0]) : 'x'.repeat(100_000)
}

/** The good request with some fields changed. An optional field comes from the full one. */
export function applyChanges({ good, full }, changes) {
  const request = JSON.parse(JSON.stringify(good))
  for (const { path, mutation } of changes) {
    const [part, field] = path
    request[part][field] = structuredClone(full[part][field])
    const parent = path.slice(0, -1).reduce((value, key) => value[key], request)
    parent[path.at(-1)] = mutated(parent[path.at(-1)], mutation)
  }
  return request
}
