import type * as z from 'zod'
import { fieldsOf, inspect, type Inspected, isObject, rowOf } from '~contract/marks'
import { wireNameOf } from '~contract/wire'

export interface Visited extends Inspected {
  /** The contract's name for the field, or for the list that the value is a row of. */
  name: string
  isRow: boolean
  /** Of an amount. */
  currency: unknown
  /** The names of the fields that it lies in, outermost first. */
  parents: string[]
}

export interface Rewriter {
  /** Gets each value after its parts. Undefined takes a field out. */
  (value: unknown, field: Visited): unknown
}

/** Rewrites a reply as it travels, value by value. What a codec has made is left as it is. */
export function rewrite(schema: z.ZodType, wire: unknown, rewriter: Rewriter): unknown {
  function visit(
    schema: z.ZodType,
    wire: unknown,
    names: string[],
    around: Record<string, unknown>,
    isRow = false,
  ): unknown {
    const field = inspect(schema)
    const { core, envelope, codec, currencyField = '' } = field
    if (codec || wire === undefined) return wire
    const [fields, row] = [fieldsOf(core), rowOf(core)]
    let value = envelope && isObject(wire) ? wire[envelope] : wire
    if (row && Array.isArray(value)) value = value.map((item) => visit(row, item, names, around, true))
    if (fields && isObject(value)) {
      const sent = Object.entries(fields).map(([name, inner]) => {
        const key = wireNameOf(name, inner)
        return { name, inner, key, given: (value as Record<string, unknown>)[key] }
      })
      const inReach = { ...around, ...Object.fromEntries(sent.map(({ name, given }) => [name, given])) }
      const entries = sent.map(({ name, inner, key, given }) => [key, visit(inner, given, [...names, name], inReach)])
      value = Object.fromEntries(entries.filter(([, rewritten]) => rewritten !== undefined))
    }
    const place = { name: names.at(-1) ?? '', parents: names.slice(0, -1), currency: around[currencyField] }
    const rewritten = rewriter(value, { ...field, ...place, isRow })
    return envelope && rewritten !== undefined ? { [envelope]: rewritten } : rewritten
  }
  return visit(schema, wire, [], {})
}
