import type { CallFacts } from './call-facts'
import type { Fault, NewFault } from './control/schemas'

function matches({ match }: Fault, call: CallFacts): boolean {
  return (
    (match.endpoint === undefined || match.endpoint === call.endpoint) &&
    (match.path === undefined || call.path.endsWith(match.path)) &&
    (match.email === undefined || match.email === call.email)
  )
}

export class Faults {
  rules: Fault[] = []
  private lastId = 0

  add(fault: NewFault): Fault {
    const rule = { ...fault, id: `fault-${++this.lastId}`, matched: 0 }
    this.rules.push(rule)
    return rule
  }

  clear(): void {
    this.rules = []
  }

  /** The first rule that fires. A rule goes when it is spent, so rules added in a row form a sequence. */
  take(call: CallFacts): Fault | undefined {
    const rule = this.rules.find((candidate) => matches(candidate, call) && ++candidate.matched > (candidate.skip ?? 0))
    if (rule?.times && rule.matched === (rule.skip ?? 0) + rule.times)
      this.rules = this.rules.filter((other) => other !== rule)
    return rule
  }
}
