import type { FastifyRequest } from 'fastify'
import { type Fault, type NewFault, newFault } from '~workbench/protocol/schemas'
import { callOf, emailOf, pathOf } from '../journal/call-facts'
import { identityOf } from '../journal/call-identity'
import { REDACTED, redactBody } from '../journal/redact'
import { NETWORK_FAULT_ID } from '~workbench/protocol/network'
import { endpointNamed } from '../endpoint-names'

const MAX_CALLS = 200
const MAX_SUBSET_LENGTH = 4000

/** The last time that one call was made. */
interface LastCall {
  atMs: number
  match: NewFault['match']
  /** What tells it from other calls to its endpoint. */
  particulars: NewFault['match']
  fault: Fault | undefined
  /** How often in a row it met that fault. */
  times: number
}

/** A read is asked again in the same words when its page opens. Nothing is known of a write's next time. */
function particularsOf(request: FastifyRequest, endpoint: string | undefined): NewFault['match'] {
  if (!endpointNamed(endpoint)?.reads) return {}
  const asked = { query: Object.keys(request.query ?? {}).length > 0 ? request.query : undefined, body: request.body }
  const text = redactBody({ ...asked, exact: true })
  const isUsable = text.startsWith('{') && !text.includes(REDACTED) && text.length <= MAX_SUBSET_LENGTH
  return (isUsable && newFault.shape.match.safeParse(JSON.parse(text)).data) || {}
}

/** Remembers which calls last met a fault, since their errors are what the user is looking at. */
export class FiredFaults {
  private readonly calls = new Map<string, LastCall>()

  note(request: FastifyRequest): void {
    const { world, traffic } = request
    const fault = request.fault?.id === NETWORK_FAULT_ID ? undefined : request.fault
    if (!fault && this.calls.size === 0 && traffic.faults.rules.length === 0) return
    const [call, identity] = [callOf(request), identityOf(request)]
    const before = this.calls.get(identity)
    // A browser's unseen repeat of a cut upload is not another call.
    if (before && traffic.faults.repeatedFor(request.url)) return
    const { endpoint } = call
    this.calls.delete(identity)
    this.calls.set(identity, {
      atMs: Date.now(),
      match: { endpoint, path: endpoint ? fault?.match.path : pathOf(call), email: emailOf(world.db, call) },
      particulars: particularsOf(request, endpoint),
      fault,
      times: before?.fault === fault ? (before?.times ?? 0) + 1 : 1,
    })
    const [oldest] = this.calls.keys()
    if (oldest && this.calls.size > MAX_CALLS) this.calls.delete(oldest)
  }

  /** Rules that bring back the errors of the calls since then, where their own rules are spent or removed. */
  rearmed(sinceMs: number, active: Fault[]): NewFault[] {
    const recent = [...this.calls.values()].filter(({ atMs }) => atMs >= sinceMs)
    return recent.flatMap(({ match, particulars, fault, times }) => {
      if (!fault || active.includes(fault)) return []
      const isOneOfSeveral = recent.filter((other) => other.match.endpoint === match.endpoint).length > 1
      return { match: isOneOfSeveral ? { ...match, ...particulars } : match, effect: fault.effect, times }
    })
  }
}
