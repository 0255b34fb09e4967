// What can go wrong while a control is worked. It is aimed at the calls that the control has made before.
import type { Effect } from '~workbench/protocol/faults'
import type { Step } from '~workbench/protocol/scenario/schema'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { isCommitted, isSave } from '../rules/saves'
import type { Known, Memory, Target } from './memory'
import type { Option, Walk } from './walk'
import { hasRows, READ_TROUBLES, readTroubleWorth, ROW_TROUBLES, WORTH } from './worth'

const COLLEAGUES = ['admin@assetmanager.example', 'admin.nl@assetmanager.example']
const PAST_THE_TIME_LIMIT: Step = { advanceClock: 60 }
const MOST_MISSES = 2

const once = (endpoint: string, effect: Effect): Step => ({ addFault: { match: { endpoint }, effect, times: 1 } })

/** Works the control if it is still there, as a user who tries again does. */
async function retry(walk: Walk, option: Option, double = false): Promise<void> {
  const same = walk.again(option)
  if (same) await walk.work(same, { double })
  else option.known.tries++
}

async function release(walk: Walk, endpoint: string, drop?: true): Promise<void> {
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

const losingReply =
  (status: number): Attack =>
  async (walk, option, endpoint) => {
    await walk.take(once(endpoint, { kind: 'fail-after-commit', status }))
    await retry(walk, option)
    // A switch would be switched back.
    if (option.role === 'button') await retry(walk, option)
  }

/** Those that find most come first. */
const ON_WRITES: Attack[] = [
  async (walk, option, endpoint) => {
    await walk.take(once(endpoint, { kind: 'status', status: 500 }))
    await retry(walk, option)
  },
  losingReply(500),
  async (walk, option, endpoint) => {
    await walk.take({ hold: endpoint })
    await retry(walk, option, true)
    await retry(walk, option)
    await release(walk, endpoint, true)
    await retry(walk, option)
  },
  // After a gateway's timeout the portal cannot know the outcome, and so takes another way.
  losingReply(504),
  async (walk, option, endpoint) => {
    await walk.take(once(endpoint, { kind: 'status', status: walk.course.dice.any([400, 403, 404, 409]) ?? 400 }))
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

/** Counts the trouble once it has met its call, which a control may not make every time. Resolves to the calls met. */
async function aimAt(
  { call, home }: Target,
  walk: Walk,
  trouble: (turn: number) => Promise<unknown>,
): Promise<JournalSummary[]> {
  const { memory } = walk.course
  const before = walk.calls.length
  await trouble(memory.timesTroubled(home, call))
  const met = walk.calls.slice(before).filter(({ endpoint }) => endpoint === call)
  memory.trouble(call)
  if (met.length > 0 || memory.trouble('missed', home, call) >= MOST_MISSES) memory.trouble(home, call)
  return met
}

async function writeWithTrouble(walk: Walk, option: Option, target: Target): Promise<void> {
  const onRows = Array.from({ length: hasRows(option.known) ? ROW_TROUBLES : 0 }, (_, turn) => ON_WRITES[turn % 2])
  const attacks = [...onRows, ...ON_WRITES]
  const met = await aimAt(target, walk, async (turn) => attacks[turn % attacks.length]?.(walk, option, target.call))
  // A form that has been refused is still there, so one visit serves for two kinds of trouble.
  const isRefused = met.length > 0 && !met.some(isCommitted) && option.submit !== undefined
  const isMoreDue = walk.course.memory.timesTroubled(target.home, target.call) < attacks.length
  if (isRefused && isMoreDue && walk.again(option)) await writeWithTrouble(walk, option, target)
}

function leastTroubled(memory: Memory, known: Known, isWanted: (call: string) => boolean): Target | undefined {
  const times = ({ home, call }: Target): number => memory.timesTroubled(home, call)
  return memory
    .targetsOf(known)
    .filter(({ call }) => isWanted(call))
    .sort((a, b) => times(a) - times(b))[0]
}

const FAILURES: Effect[] = [
  { kind: 'status', status: 500 },
  { kind: 'status', status: 404 },
  { kind: 'drop' },
  { kind: 'malformed' },
]

async function troubleRead(
  walk: Walk,
  known: Known,
  read: string,
  turn: number,
  act: () => Promise<unknown>,
): Promise<unknown> {
  if (turn === 0) {
    // Every call of it, since the menu may make the same as the page.
    await walk.take({ addFault: { match: { endpoint: read }, effect: { kind: 'status', status: 500 } } })
    await act()
    return walk.take({ clearFaults: true })
  }
  if (turn === 1) {
    await walk.take(once(read, walk.course.dice.any(FAILURES) ?? { kind: 'drop' }))
    return act()
  }
  // The reply to the first choice arrives after that to the second.
  await walk.take({ hold: read })
  await act()
  await meanwhile(walk, known)
  await release(walk, read)
  return walk.take({ rulesHold: true })
}

/** Does `act`, and may aim trouble at the call that has had least among those it has made before, saves aside. */
export async function readWithTrouble(walk: Walk, known: Known, act: () => Promise<unknown>): Promise<unknown> {
  const { dice, memory } = walk.course
  const target = leastTroubled(memory, known, (call) => !isSave(call))
  if (!target || !dice.chance(0.02 + readTroubleWorth(target, memory) / WORTH.failedRead)) return act()
  return aimAt(target, walk, (turn) => troubleRead(walk, known, target.call, turn % READ_TROUBLES, act))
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
  const write = leastTroubled(memory, known, isSave)
  const double = role === 'button' && dice.chance(submit === index ? 0.7 : 0.1)
  if (write) await writeWithTrouble(walk, option, write)
  else if (kind === 'file' && known.tries > 0 && dice.chance(0.2)) await uploadPastScanner(walk, option)
  else await readWithTrouble(walk, known, () => retry(walk, option, double))
}
