// Trouble is aimed at the calls that a control has made before, and at those that have had least of it.
import type { Effect } from '~workbench/protocol/faults'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { isSave } from '../rules/saves'
import { ATTACKS } from './attacks'
import type { Known, Target } from './memory'
import { meanwhile, once, release, retry } from './moves'
import type { Option } from './option'
import { canUndo, type Walk } from './walk'
import { READ_TROUBLES, readTroubleWorth, saveTroubleWorth, WORTH } from './worth'

const MOST_MISSES = 3

/** A trouble counts only if it meets its call, which a control may not make every time. Resolves to the calls met. */
async function aimAt(
  { call, home }: Target,
  known: Known,
  walk: Walk,
  trouble: (turn: number) => Promise<unknown>,
): Promise<JournalSummary[]> {
  const { memory } = walk.course
  const before = walk.calls.length
  const had = memory.troublesOf({ call, home })
  let turn = 0
  while (had.has(turn)) turn++
  // At once, or the other walks would take the same turn meanwhile.
  had.add(turn)
  await trouble(turn)
  const met = walk.calls.slice(before).filter(({ endpoint }) => endpoint === call)
  memory.aims.add(call)
  if (met.length > 0) return met
  // It may have been another control's call. If not, it will be seen again.
  if (memory.missedAims.add(`${home} ${call}`) % MOST_MISSES === 0) known.family.calls.delete(call)
  else had.delete(turn)
  return met
}

/** Such as whether to send it again. It cannot be brought back without the same trouble. */
async function answerNewQuestion(walk: Walk, sender: Option): Promise<void> {
  const answer = walk.options.find(
    ({ area, isSubmit, known }) => area === 'dialog' && isSubmit && !known.family.isTried,
  )
  if (answer && !walk.again(sender)) await walk.work(answer)
}

async function writeWithTrouble(walk: Walk, option: Option, target: Target): Promise<void> {
  const met = await aimAt(target, option.known, walk, async (turn) => {
    await ATTACKS[turn % ATTACKS.length]?.(walk, option, target.call)
    await answerNewQuestion(walk, option)
    // What can be undone is sent only once its time is up.
    if (canUndo(walk)) await walk.take({ rulesHold: true })
  })
  const isFormLeft = option.submit !== undefined && walk.again(option) !== undefined
  // The form did not take its input, and the trouble would be added to the next.
  if (isFormLeft && met.length === 0) return walk.take({ clearFaults: true })
  // A form that has been refused is still there, so one visit serves for two kinds of trouble.
  if (isFormLeft && met.every(({ fault }) => fault?.effect.kind === 'status'))
    await writeWithTrouble(walk, option, target)
}

const FAILURES: Effect[] = [
  { kind: 'status', status: 500 },
  { kind: 'status', status: 404 },
  { kind: 'drop' },
  { kind: 'malformed' },
]

type Act = (isFirstFailure?: boolean) => Promise<unknown>

/** A form with a file that has failed could not be sent. */
async function recover(walk: Walk): Promise<void> {
  const button = walk.options.find(({ name }) => /^(Try again|Retry)\b/.test(name))
  if (button) await walk.work(button)
}

async function troubleRead(walk: Walk, known: Known, read: string, turn: number, act: Act): Promise<unknown> {
  if (turn === 0) {
    // Every call of it, since the menu may make the same as the page.
    await walk.take({ addFault: { match: { endpoint: read }, effect: { kind: 'status', status: 500 } } })
    await act(true)
    await walk.take({ clearFaults: true })
    return recover(walk)
  }
  if (turn === 1) {
    await walk.take(once(read, walk.course.dice.any(FAILURES) ?? { kind: 'drop' }))
    await act()
    return recover(walk)
  }
  // The reply to the first choice arrives after that to the second.
  await walk.take({ hold: read })
  await act()
  await meanwhile(walk, known)
  await release(walk, read)
  return walk.take({ rulesHold: true })
}

/** Does `act`, and may aim trouble at the worthiest of the calls that it has made before, saves aside. */
export async function readWithTrouble(walk: Walk, known: Known, act: Act): Promise<unknown> {
  const { dice, memory } = walk.course
  const reads = memory.targetsOf(known).filter(({ call }) => !isSave(call))
  const [target] = reads.sort((a, b) => readTroubleWorth(b, memory) - readTroubleWorth(a, memory))
  // A state that is new is first seen whole.
  const isNew = known.tries === 0 && known.rank > 1
  if (!target || isNew || !dice.chance(0.02 + readTroubleWorth(target, memory) / WORTH.failedRead)) return act()
  return aimAt(target, known, walk, (turn) => troubleRead(walk, known, target.call, turn % READ_TROUBLES, act))
}

async function uploadPastScanner(walk: Walk, option: Option): Promise<void> {
  const outcome = walk.course.dice.any(['malware', 'timeout', 'error'] as const) ?? 'error'
  await walk.take({ setScanner: { outcome, afterPolls: 1 } })
  await retry(walk, option)
  await walk.take({ setScanner: { outcome: 'clean', afterPolls: 0 } })
  await (outcome === 'malware' ? retry(walk, option) : recover(walk))
}

/** Works a control, with or without trouble. */
export async function workWithTrouble(walk: Walk, option: Option): Promise<void> {
  const { dice, memory } = walk.course
  const { known, kind, role, submit, index } = option
  const saves = memory.targetsOf(known).filter(({ call }) => isSave(call))
  const [write] = saves.sort((a, b) => saveTroubleWorth(b, memory) - saveTroubleWorth(a, memory))
  const double = role === 'button' && dice.chance(submit === index ? 0.7 : 0.1)
  if (write) await writeWithTrouble(walk, option, write)
  else if (kind === 'file' && known.tries > 0 && dice.chance(0.05)) await uploadPastScanner(walk, option)
  else await readWithTrouble(walk, known, () => retry(walk, option, double))
}
