// What is worth trying next. Only the order of these figures matters much: unmet writes and pages come first, then
// trouble for the calls that are known, then the other rows, choices and records of what has been tried.
import { leadsToStorage } from '~workbench/traffic/journal/storage-calls'
import { isSave, WRITES } from '../rules/saves'
import { type Known, type Memory, SHELL, type Target } from './memory'

export const WORTH = {
  dull: 0.3,
  other: 1.5,
  variant: 2,
  address: 3,
  failedRead: 4,
  switch: 6,
  button: 7,
  trouble: 9,
  unmetPlace: 10,
  write: 14,
}
const DULL = /^(Cancel|Close|Back|Dismiss|Keep editing|Discard|Clear|(Show|Hide) .*password)\b/
const BUTTONS = ['button', 'menuitem', 'tab', 'checkbox', 'radio']
/** How many controls deep it looks for something that is still worth trying. */
const DEPTH = 4
/** A record in a rare state, such as an invited user, has controls that the others lack. */
const MOST_VARIANTS = { controls: 6, addresses: 25 }
const MOST_SWITCHES = 2
const FIRST_WRITE_TROUBLES = 3
/** Rows differ in their state, so a control that many of them have fails in several. */
export const ROW_TROUBLES = 4
export const READ_TROUBLES = 3

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .replace(/s\b/g, '')
    .match(/[a-z]{3,}/g) ?? []

export const hasRows = ({ variants }: Known): boolean => variants.size > 2

const searches = ({ sample }: Known): boolean => /search/i.test(`${sample?.name} ${sample?.hints}`)

/** What a control is worth before it has been tried. */
export function promiseOf(known: Known): number {
  const { sample } = known
  if (!sample) return WORTH.other
  const { role, name, likeness, opensList, submit, isSubmit, isShared } = sample
  if (DULL.test(name)) return WORTH.dull
  if (searches(known)) return WORTH.button
  if (isShared || (likeness.includes(' heading ') && role !== 'checkbox')) return WORTH.other
  if (role === 'radio' && likeness.includes(' row ')) return WORTH.write
  if (isSubmit || (submit === -1 && role !== 'button') || ['file', 'switch'].includes(role)) return WORTH.write
  return !opensList && BUTTONS.includes(role) ? WORTH.button : WORTH.other
}

function hintsOf(known: Known): string[] {
  const { sample, home } = known
  if (!sample) return wordsOf(home.replace(/:\w+/g, ''))
  const isVerb = promiseOf(known) === WORTH.button && sample.role !== 'checkbox'
  return isVerb ? wordsOf(sample.name.replace(/^(Edit|Change)\b/, 'Update')).slice(0, 2) : []
}

/** Every page and control handles its own reads, while uploads and downloads mostly share their code. */
export function readTroubleWorth({ call, home }: Target, memory: Memory): number {
  const times = memory.timesTroubled(home, call)
  const worth = times === 0 ? WORTH.failedRead : times < READ_TROUBLES ? 1 : 0
  return leadsToStorage(call, 200) || call.endsWith('Object') ? worth / (1 + memory.timesTroubled(call) / 12) : worth
}

function forTrouble(known: Known, memory: Memory): number {
  const worths = memory.targetsOf(known).map(({ call, home }) => {
    const times = memory.timesTroubled(home, call)
    const first = FIRST_WRITE_TROUBLES + (hasRows(known) ? ROW_TROUBLES : 0)
    // A write that many pages make must not keep the others waiting.
    if (isSave(call)) return WORTH.trouble / (times < first ? 1 : times) / (1 + memory.timesTroubled(call) / 25)
    return readTroubleWorth({ call, home }, memory)
  })
  return Math.max(0, ...worths) / (1 + known.tries / 40)
}

/** The account is changed once for each of a page's own reads, or just once if it has none. */
export function dueSwitch(place: Known, memory: Memory): { held?: string } | undefined {
  const reads = memory
    .targetsOf(place)
    .filter(({ home }) => home !== SHELL)
    .slice(0, MOST_SWITCHES)
  const turn = memory.timesTroubled('switch', place.home)
  return turn < Math.max(1, reads.length) ? { held: reads[turn]?.call } : undefined
}

function forVariety(known: Known): number {
  const tried = [...known.variants.values()].filter(Boolean).length
  const most = known.sample ? MOST_VARIANTS.controls : MOST_VARIANTS.addresses
  if (tried >= Math.min(known.variants.size, most) || known.tries >= 4 * most) return 0
  if (!known.sample) return WORTH.address
  return Math.min(searches(known) ? WORTH.failedRead : WORTH.variant, promiseOf(known))
}

function forNews(known: Known, memory: Memory, wanted: Set<string>): number {
  const { sample, home, user, namesakes, tries } = known
  const isWanted = (): boolean => hintsOf(known).some((word) => wanted.has(word))
  if (sample)
    return (
      Math.max((isWanted() ? WORTH.write : promiseOf(known)) / (1 + namesakes.letDowns), tries ? 0 : 1) /
      (1 + tries) ** 2
    )
  if (!memory.hasReached(known)) return (isWanted() ? WORTH.write : WORTH.unmetPlace) / (1 + tries) ** 2
  const awaitsSwitch =
    memory.switchers.has(user) && home.includes(':clientId') && dueSwitch(known, memory) !== undefined
  return (awaitsSwitch ? WORTH.switch : 0.8) / (1 + tries / 2)
}

/** Returns a measure of worth that holds until the next step. */
export function appraise(memory: Memory): (known: Known) => number {
  // The contract's name for a write, such as `resendInvitation`, hints at the page and the button that make it.
  const unmet = WRITES.filter((name) => !memory.endpoints.has(name))
  const wanted = new Set(unmet.flatMap((name) => wordsOf(name.replace(/[A-Z]/g, ' $&'))))
  const appraised = Array.from({ length: DEPTH + 1 }, () => new Map<Known, number>())
  const worth = (known: Known, depth: number): number => {
    let value = appraised[depth]?.get(known)
    if (value !== undefined) return value
    const own = Math.max(forNews(known, memory, wanted), forTrouble(known, memory), forVariety(known))
    const beyond = depth > 0 ? [...known.reveals.keys()].map((next) => worth(next, depth - 1)) : []
    value = Math.max(own, (0.9 * Math.max(0, ...beyond)) / (1 + known.tries / 20)) / (1 + known.misses / 2)
    appraised[depth]?.set(known, value)
    return value
  }
  return (known) => worth(known, DEPTH)
}
