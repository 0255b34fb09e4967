// What is worth trying next. Only the order of these figures matters much: unmet writes and pages come first, then
// trouble for the calls that are known, then the other rows, choices and records of what has been tried.
import { endpoints } from '~contract'
import { isSave, isStorage, WRITES } from '../rules/saves'
import { type Known, type Memory, SHELL, type Target } from './memory'
import { isSearch } from './option'
import { hasAccount } from './places'

export const WORTH = {
  dull: 0.3,
  shared: 1.5,
  variant: 3,
  other: 4,
  failedRead: 6,
  switch: 6,
  button: 7,
  unmetPlace: 13,
  write: 14,
}
/** Of each trouble for a save, in the order of their list. */
const SAVE_TROUBLES = [12, 12, 9, 8, 7, 5, 4, 4, 3, 2, 2]
/** The share of its worth that is left to something which has been tried in another state, or is seldom wrong. */
const LESSER_SHARE = 0.5
/** Uploads and downloads share their code, and a large one takes long. */
const MOST_STORAGE_TROUBLES = 8
const DULL = /^(Cancel|Close|Back|Dismiss|Keep editing|Discard|Clear|(Show|Hide) .*password)\b/
/** Such a control only repeats the calls of another. */
export const REPEATS = /^(Retry|\w+ again)\b/
export const SENDS = /^(Save|Send|Submit)\b/
const BUTTONS = ['button', 'menuitem', 'tab', 'checkbox', 'radio']
/** How many controls deep it looks for something that is still worth trying. */
const DEPTH = 6
const MOST_VARIANTS = { rows: 2, choices: 8, addresses: 8, inOtherStates: 1 }
/** Only these make a second record or mail if they are sent twice. */
const MAKES_SOMETHING = /^(create|send|resend|submit|request)/
const READS: string[] = endpoints.filter(({ reads }) => reads).map(({ name }) => name)
export const READ_TROUBLES = 3

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .replace(/s\b/g, '')
    .match(/[a-z]{3,}/g) ?? []

/** What a control is worth before it has been tried. */
export function promiseOf({ sample }: Known): number {
  if (!sample) return WORTH.other
  const { role, name, likeness, opensList, submit, isSubmit, isShared, isInRow } = sample
  if (DULL.test(name) || REPEATS.test(name)) return WORTH.dull
  if (isSearch(sample) || name.startsWith('Search')) return WORTH.button
  if (isShared) return WORTH.shared
  if (likeness.includes(' heading ') && role !== 'checkbox') return WORTH.other
  if (role === 'radio' && isInRow) return WORTH.write
  if (isSubmit || (submit === -1 && role !== 'button') || ['file', 'switch'].includes(role)) return WORTH.write
  return !opensList && BUTTONS.includes(role) ? WORTH.button : WORTH.other
}

function hintsOf(known: Known): string[] {
  const { sample, home } = known
  if (!sample) return wordsOf(home.replace(/:\w+/g, ''))
  const isVerb = promiseOf(known) === WORTH.button && sample.role !== 'checkbox'
  return isVerb ? wordsOf(sample.name.replace(/^(Edit|Change)\b/, 'Update')).slice(0, 2) : []
}

export function readTroubleWorth(target: Target, memory: Memory): number {
  const times = memory.troublesOf(target).size
  if (isStorage(target.call))
    return times < 2 && memory.aims.of(target.call) < MOST_STORAGE_TROUBLES ? WORTH.variant : 0
  return times === 0 ? WORTH.failedRead : times < READ_TROUBLES ? 1.2 : 0
}

export function saveTroubleWorth(target: Target, memory: Memory): number {
  const times = memory.troublesOf(target).size
  const share = target.isForState || (times > 2 && !MAKES_SOMETHING.test(target.call)) ? LESSER_SHARE : 1
  // A write that many pages make must not keep the others waiting.
  return (share * (SAVE_TROUBLES[times] ?? 20 / times)) / (1 + memory.aims.of(target.call) / 50)
}

function forTrouble(known: Known, memory: Memory): number {
  const worths = memory
    .targetsOf(known)
    .map((target) => (isSave(target.call) ? saveTroubleWorth : readTroubleWorth)(target, memory))
  return Math.max(0, ...worths) / (1 + known.tries / 40)
}

/** Those that bring a place its data. */
export function ownReads(place: Known, memory: Memory): string[] {
  return memory
    .targetsOf(place)
    .flatMap(({ call, home }) => (home !== SHELL && READS.includes(call) && !isStorage(call) ? call : []))
}

/** The account is changed once for each of a page's own reads, or just once if it has none. */
export function dueSwitch(place: Known, memory: Memory): { held?: string } | undefined {
  const reads = ownReads(place, memory)
  const held = (reads.length > 0 ? reads : ['']).find((read) => !memory.switches.isDone(place.home, read))
  return held === undefined ? undefined : { held: held || undefined }
}

/** What a control or a variant is worth at least until it has been tried, even if its namesakes have led nowhere. */
const lowest = (known: Known): number => Math.min(WORTH.variant, promiseOf(known))

function forVariety(known: Known): number {
  const { variants, sample, rank, tries } = known
  const tried = [...variants.values()].filter(Boolean).length
  const kind = sample ? (sample.isInRow ? 'rows' : 'choices') : 'addresses'
  const most = MOST_VARIANTS[rank > 1 ? 'inOtherStates' : kind]
  if (tried >= Math.min(variants.size, most) || tries >= 2 * most) return 0
  return lowest(known)
}

function forNews(known: Known, wanted: Set<string>): number {
  const { sample, namesakes, tries, variants } = known
  const isWanted = (): boolean => hintsOf(known).some((word) => wanted.has(word))
  if (sample)
    return (
      Math.max((isWanted() ? WORTH.write : promiseOf(known)) / (1 + namesakes.letDowns), tries ? 0 : lowest(known)) /
      (1 + tries) ** 2
    )
  if ([...variants.values()].includes(true)) return 1.6 / (1 + tries / 4)
  return (isWanted() ? WORTH.write : WORTH.unmetPlace) / (1 + tries) ** 2
}

function forSwitch(known: Known, memory: Memory): number {
  const { sample, user, home, tries } = known
  const isDue = !sample && memory.switches.users.has(user) && hasAccount(home) && dueSwitch(known, memory) !== undefined
  return isDue ? WORTH.switch / (1 + tries / 10) : 0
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
    const share = known.family.isTried ? LESSER_SHARE : 1
    const own = Math.max(
      share * forNews(known, wanted),
      forSwitch(known, memory),
      forTrouble(known, memory),
      forVariety(known),
    )
    // What a save reveals is a question that it asks only in trouble.
    const leadsOn = depth > 0 && !(known.sample && [...known.family.calls].some(isSave))
    const beyond = leadsOn ? [...known.reveals.keys()].map((next) => worth(next, depth - 1)) : []
    // The steps of a wizard are taken together.
    const reach = known.sample?.isSubmit ? 1 / (1 + known.tries / 120) : 0.9 / (1 + known.tries / 40)
    value = Math.max(own, reach * Math.max(0, ...beyond)) / Math.max(1, known.misses / 2)
    appraised[depth]?.set(known, value)
    return value
  }
  return (known) => worth(known, DEPTH)
}
