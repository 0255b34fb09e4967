import { conflict, found } from '../../world/errors'
import type { Fault, NewFault } from '../control/schemas'

export const MAX_FAULTS = 100
const REPEAT_MS = 5000

export interface CallFacts {
  endpoint: string | undefined
  path: string
  /** A function, because finding it out takes a query. */
  email: () => string | undefined
}

function matches({ match }: Fault, call: CallFacts): boolean {
  return (
    (match.endpoint === undefined || match.endpoint === call.endpoint) &&
    (match.path === undefined || call.path.endsWith(match.path)) &&
    (match.email === undefined || match.email === call.email())
  )
}

export class Faults {
  rules: Fault[] = []
  private lastId = 0
  private readonly repeats = new Map<string, Fault>()

  add(fault: NewFault, matched = 0): Fault {
    if (this.rules.length >= MAX_FAULTS)
      throw conflict(`A sandbox holds at most ${MAX_FAULTS} faults. Remove one first.`)
    const rule = { ...fault, id: `fault-${++this.lastId}`, matched }
    this.rules.push(rule)
    return rule
  }

  remove(id: string): void {
    const rule = found(
      this.rules.find((candidate) => candidate.id === id),
      `Fault ${id}`,
    )
    this.rules = this.rules.filter((other) => other !== rule)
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
