// What can go wrong while a control is worked. It is aimed at the calls that the control has made before.
import type { Effect } from '~workbench/protocol/faults'
import type { Step } from '~workbench/protocol/scenario/schema'
import { isSave } from '../rules/saves'
import type { Known } from './memory'
import type { Option, Walk } from './walk'

const COLLEAGUES = ['admin@assetmanager.example', 'admin.nl@assetmanager.example']
const PAST_THE_TIME_LIMIT: Step = { advanceClock: 60 }

const once = (endpoint: string, effect: Effect): Step => ({ addFault: { match: { endpoint }, effect, times: 1 } })

/** Works the control if it is still there, as a user who tries again does. */
async function retry(walk: Walk, option: Option, double = false): Promise<void> {
  const same = walk.again(option)
  if (same) await walk.work(same, { double })
  else option.known.tries++
}

export async function release(walk: Walk, endpoint: string, drop?: true): Promise<void> {
  const held = await walk.visit.sandbox.held()
  if (held.some((call) => call.endpoint === endpoint)) await walk.take({ release: endpoint, drop })
}

/** Something that an impatient user does while a call is held. */
async function meanwhile(walk: Walk, first: Known): Promise<void> {
  const { dice } = walk.course
  const alike = walk.options.filter(({ known, href }) => known === first && !href)
  const other = dice.any(alike.length > 0 && dice.chance(0.6) ? alike : walk.options)
  if (other && dice.chance(0.7)) await walk.work(other)
  else await walk.take(walk.canGoBack && dice.chance(0.6) ? { back: true } : { reload: true })
}

type Attack = (walk: Walk, option: Option, endpoint: string) => Promise<void>

/** A form that has failed is still there, so one visit serves for several kinds of trouble. */
const ON_WRITES: Attack[] = [
  async (walk, option, endpoint) => {
    await walk.take(once(endpoint, { kind: 'status', status: walk.course.dice.any([400, 403, 409, 500]) ?? 500 }))
    await retry(walk, option)
    if (option.submit === undefined || !walk.again(option)) return
    await walk.take(once(endpoint, { kind: 'fail-after-commit', status: 500 }))
    await retry(walk, option)
    await retry(walk, option)
  },
  async (walk, option, endpoint) => {
    await walk.take({ hold: endpoint })
    await retry(walk, option, true)
    await retry(walk, option)
    await release(walk, endpoint, true)
    await retry(walk, option)
  },
  async (walk, option, endpoint) => {
    await walk.take({ hold: endpoint, at: 'request' })
    await retry(walk, option)
    await walk.take(PAST_THE_TIME_LIMIT)
    if (walk.course.dice.chance(0.5)) await retry(walk, option)
    await release(walk, endpoint)
  },
  async (walk, option, endpoint) => {
    await walk.take(once(endpoint, { kind: 'fail-after-commit', status: walk.course.dice.any([500, 504]) }))
    await retry(walk, option)
    await retry(walk, option)
  },
  async (walk, option, endpoint) => {
    await walk.take({ hold: endpoint, at: walk.course.dice.any(['request', 'reply'] as const) })
    await retry(walk, option)
    await meanwhile(walk, option.known)
    await release(walk, endpoint)
  },
  async (walk, option, endpoint) => {
    const request = walk.course.memory.requests.get(endpoint)
    const colleague = COLLEAGUES.find((email) => email !== walk.visit.referee.sight.user)
    // A hold that the user's call never met would catch the colleague's, and nobody would release it.
    const faults = await walk.visit.sandbox.operations.call('listFaults')
    const isInWait = faults.some(({ match, matched }) => match.endpoint === endpoint && matched === 0)
    if (request && colleague && !isInWait) await walk.take({ callAs: colleague, ...request })
    else await walk.take({ advanceClock: 2 * 3600 })
    await retry(walk, option)
  },
]

const FAILURES: Effect[] = [{ kind: 'status', status: 500 }, { kind: 'drop' }, { kind: 'malformed' }]

/** Does `act`, which has made reads before, and may aim trouble at one of them. */
export async function readWithTrouble(walk: Walk, known: Known, act: () => Promise<unknown>): Promise<unknown> {
  const { dice, memory } = walk.course
  const reads = memory.ownReads(known)
  const read = reads.find((some) => memory.isDueTrouble(known.home, some)) ?? (dice.chance(0.05) && dice.any(reads))
  if (!read) return act()
  memory.trouble(read)
  if (memory.trouble(known.home, read) % 2 === 0) {
    await walk.take(once(read, dice.any(FAILURES) ?? { kind: 'drop' }))
    return act()
  }
  // The reply to the first choice arrives after that to the second.
  await walk.take({ hold: read })
  await act()
  await meanwhile(walk, known)
  await release(walk, read)
  return walk.take({ rulesHold: true })
}

async function uploadPastScanner(walk: Walk, option: Option): Promise<void> {
  const outcome = walk.course.dice.any(['malware', 'timeout', 'error'] as const) ?? 'error'
  await walk.take({ setScanner: { outcome, afterPolls: 1 } })
  await retry(walk, option)
  await walk.take({ setScanner: { outcome: 'clean', afterPolls: 0 } })
  await retry(walk, option)
}

/** Works a control, with or without trouble. */
export async function workWithTrouble(walk: Walk, option: Option): Promise<void> {
  const { dice, memory } = walk.course
  const { known, kind, role, submit, index } = option
  const write = dice.any([...known.calls].filter(isSave).sort())
  const double = role === 'button' && dice.chance(submit === index ? 0.7 : 0.1)
  if (write) await ON_WRITES[memory.trouble(known.home, write) % ON_WRITES.length]?.(walk, option, write)
  else if (kind === 'file' && known.tries > 0 && dice.chance(0.15)) await uploadPastScanner(walk, option)
  else if (submit === undefined) await readWithTrouble(walk, known, () => retry(walk, option, double))
  else await walk.work(option, { double })
}
