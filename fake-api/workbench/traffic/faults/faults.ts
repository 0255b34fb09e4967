import { conflict, found } from '~fake/world/errors'
import type { Fault, NewFault } from '~workbench/protocol/schemas'
import { MAX_RULE_BYTES } from '~workbench/protocol/faults'
import { megabytes } from '~workbench/protocol/limits'
import { abridged } from '~workbench/protocol/abridged'
import { isSubset } from '~workbench/protocol/subset'

export const MAX_FAULTS = 100
const SHORT_RULE_BYTES = 16 * 1024
const REPEAT_MS = 5000

export interface CallFacts {
  endpoint: string | undefined
  path: string
  query: unknown
  body: unknown
  /** A function, because finding it out takes a query. */
  email: () => string | undefined
}

/** A query has only text, where YAML or JSON may have a number. */
function asText(query: object): object {
  return Object.fromEntries(Object.entries(query).map(([name, value]) => [name, String(value)]))
}

function matches({ match }: Fault, call: CallFacts): boolean {
  return (
    (match.endpoint === undefined || match.endpoint === call.endpoint) &&
    !match.except?.some((name) => name === call.endpoint) &&
    (match.path === undefined || call.path.endsWith(match.path)) &&
    (match.query === undefined || isSubset(asText(match.query), call.query)) &&
    (match.body === undefined || isSubset(match.body, call.body)) &&
    (!match.exact ||
      (isSubset(call.query, asText(match.query ?? {})) && isSubset(call.body ?? {}, match.body ?? {}))) &&
    (match.email === undefined || match.email === call.email())
  )
}

export class Faults {
  rules: Fault[] = []
  private lastId = 0
  private readonly bytes = new WeakMap<Fault, number>()
  private readonly repeats = new Map<string, Fault>()

  add(fault: NewFault, matched = 0): Fault {
    if (this.rules.length >= MAX_FAULTS)
      throw conflict(`A sandbox holds at most ${MAX_FAULTS} faults. Remove one first.`)
    const bytes = JSON.stringify(fault).length
    if (this.rules.reduce((sum, rule) => sum + (this.bytes.get(rule) ?? 0), bytes) > MAX_RULE_BYTES)
      throw conflict(`A sandbox's faults hold at most ${megabytes(MAX_RULE_BYTES)}. Remove one first.`)
    const rule = { ...fault, id: `fault-${++this.lastId}`, matched }
    this.bytes.set(rule, bytes)
    this.rules.push(rule)
    return rule
  }

  /** For a sandbox's state, which the console reads every second. */
  withoutLongBodies(): Fault[] {
    return this.rules.map((rule) =>
      (this.bytes.get(rule) ?? 0) > SHORT_RULE_BYTES ? { ...rule, effect: abridged(rule.effect) } : rule,
    )
  }

  remove(id: string): Fault {
    const rule = found(
      this.rules.find((candidate) => candidate.id === id),
      `Fault ${id}`,
    )
    this.rules = this.rules.filter((other) => other !== rule)
    return rule
  }

  putFirst(id: string): void {
    const rule = this.remove(id)
    this.rules.unshift(rule)
  }

  clear(): void {
    this.rules = []
    this.repeats.clear()
  }

  /** For a moment, this very URL meets the fault again, without being counted. */
  repeatFor(url: string, fault: Fault): void {
    this.repeats.set(url, fault)
    setTimeout(() => this.repeats.delete(url), REPEAT_MS).unref()
  }

  repeatedFor(url: string): Fault | undefined {
    return this.repeats.get(url)
  }

  /** The first rule that fires. A rule goes when it is spent, so rules added in a row form a sequence. */
  take(call: CallFacts): Fault | undefined {
    const rule = this.rules.find((candidate) => matches(candidate, call) && ++candidate.matched > (candidate.skip ?? 0))
    if (rule?.times && rule.matched >= (rule.skip ?? 0) + rule.times) this.remove(rule.id)
    return rule
  }
}
