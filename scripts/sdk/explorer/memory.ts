import type { Control } from '~workbench/protocol/observer'
import { MENU_CALLS, SHELL_CALLS } from '~workbench/tools/page-states/pages'
import { pageOf, pathOf } from '../rules/rule'
import { isSave, type Sent } from '../rules/saves'
import { hasAccount, kindOf, placeOf, recordAt } from './places'
import { SwitchHistory } from './switch-history'
import { Tally } from './tally'

export const SHELL = 'shell'
/** A menu with the counts of an account always makes this call. */
const MENU_SIGN = 'getRequestTotal'
const MOST_STATES = 10
/** A save gets the first troubles of its list in every state, and the others in any. */
const TROUBLES_PER_STATE = 2

export interface Sample extends Control {
  isSubmit: boolean
  /** It is in the header or the footer, or in what they open. */
  isShared: boolean
  /** What tells it from the others that do the same. */
  variant: string
}

/** What a control or a place has in common with itself in other states. */
interface Family {
  states: string[]
  calls: Set<string>
  isTried: boolean
}

/** What is known of the controls that do the same, or of a place that a user can go to, in one state of its record. */
export interface Known {
  /** The same in all states, and for a place the same for all users. */
  home: string
  /** 1 for the first state that was met, 2 for the second, and so on. */
  rank: number
  /** The first of these controls that was met. A place has none. */
  sample?: Sample
  /** Whose place it is. */
  user?: string
  /** The place itself, or the one where the control was first met. */
  place: string
  /** Shared with its namesakes on other pages: how often they led to no form and no write. */
  namesakes: { letDowns: number }
  /** Each of these controls, or each address of this place, and whether it has been tried. */
  variants: Map<string, boolean>
  tries: number
  /** How often it was not there after what had led to it before. */
  misses: number
  /** The controls that came on screen after it. Those of a place have the address where they were first seen. */
  reveals: Map<Known, string | undefined>
  family: Family
}

/** A call that trouble can be aimed at, and what that is counted under. */
export interface Target {
  call: string
  home: string
  /** It stands for one state of a control that has had the same troubles in another. */
  isForState?: true
}

export interface Opening {
  as: string | undefined
  to: string
  known: Known
  /** How likely it is that this user may open it. */
  odds: number
}

function kept<Value>(values: Map<string, Value>, key: string, first: Value): Value {
  if (!values.has(key)) values.set(key, first)
  return values.get(key) ?? first
}

/** All the filters of a page choose what one piece of code reads. */
const isFilter = ({ role, likeness }: Sample): boolean =>
  !['button', 'menuitem', 'file'].includes(role) || likeness.includes(' heading ')

/** What a run has met so far. */
export class Memory {
  readonly pages = new Set<string>()
  readonly endpoints = new Set<string>()
  /** The last commit of each save, for a colleague to make too. */
  readonly commits = new Map<string | undefined, Sent>()
  /** The paths that every sandbox has, unlike that of a record which a walk has made. */
  readonly seededPaths = new Set<string>()
  /** The troubles that have been aimed at each call, from all places together. */
  readonly aims = new Tally()
  /** By target, the troubles that did not meet their call. */
  readonly missedAims = new Tally()
  /** The controls that have been worked again for another account or user. */
  readonly echoed = new Set<string>()
  readonly switches = new SwitchHistory()
  private readonly troubles = new Map<string, Set<number>>()
  /** As the first row that linked to each record showed it. */
  private readonly recordStates = new Map<string, string>()
  private readonly known = new Map<string, Known>()
  private readonly families = new Map<string, Family>()
  private readonly addresses = new Map<string, Known['variants']>()
  private readonly namesakes = new Map<string, Known['namesakes']>()
  private readonly openings = new Map<Known, Opening>()

  /** A shared control, such as the header's, differs only for staff and clients, and with or without an account. */
  control(user: string | undefined, address: string, sample: Sample): Known {
    const { href, likeness, variant, isShared, isSubmit, role } = sample
    if (href) return this.place(user, href)
    const place = placeOf(address)
    // The user menu is named after its user.
    const home = isShared
      ? `${kindOf(user)} ${hasAccount(place)} ${likeness.replace(/^\S*/, '')}`
      : `${place.replace(/\/:clientId\??| acc\b| \S*$/g, '')} ${likeness}`
    const dependsOnState = !isShared && ['button', 'switch', 'radio', 'menuitem'].includes(role)
    const { rank, family } = this.family(home, dependsOnState ? `${this.stateAt(address)} ${sample.state}` : '')
    const namesakes = kept(this.namesakes, isSubmit ? home : likeness, { letDowns: 0 })
    const known = this.recall(home, { home, place, rank, family, namesakes, sample, variants: new Map() })
    if (!known.variants.has(variant)) known.variants.set(variant, false)
    return known
  }

  /** Staff find other controls on a page than clients do, while two clients learn the same from the same record. */
  place(user: string | undefined, address: string): Known {
    const home = placeOf(address)
    const { rank, family } = this.family(`${kindOf(user)} ${home}`, this.stateAt(address))
    const variants = kept(this.addresses, `${kindOf(user)} ${home} ${rank}`, new Map<string, boolean>())
    return this.recall(`${user} ${home}`, {
      home,
      place: home,
      rank,
      family,
      namesakes: { letDowns: 0 },
      user,
      variants,
    })
  }

  /** A record in a rare state, such as an invited user, has controls that the others lack. */
  noteLink({ href = '', state }: Control): void {
    const record = recordAt(href)
    if (record && state) kept(this.recordStates, record, state)
  }

  /** What is known of this address would be lost if a row gave its record a state later. */
  fixState(address: string): void {
    kept(this.recordStates, recordAt(address) ?? '', '')
  }

  /** A page that opens afresh makes the reads of the menu too. Whether it needs them shows when a link leads to it. */
  noteReads(known: Known, reads: string[], isAfresh: boolean): void {
    const hasMenu = isAfresh && reads.includes(MENU_SIGN)
    for (const read of reads) if (!hasMenu || !MENU_CALLS.includes(read)) known.family.calls.add(read)
  }

  /** Reads are troubled in one state only, since they fail alike in all. */
  targetsOf({ family, home, place, rank, sample }: Known): Target[] {
    return [...family.calls].sort().flatMap((call): Target | Target[] => {
      const inState: Target = { call, home: `${home} ${rank}`, isForState: true }
      const isStateDue = rank > 1 && this.troublesOf(inState).size < TROUBLES_PER_STATE
      if (isSave(call)) return [{ call, home }, ...(isStateDue ? [inState] : [])]
      if (SHELL_CALLS.some((name) => name === call)) return sample ? [] : { call, home: SHELL }
      return { call, home: sample && !sample.isShared && isFilter(sample) ? `${place} filters` : home }
    })
  }

  /** The troubles that a target has had, by their places in the list for its kind of call. */
  troublesOf({ call, home }: Target): Set<number> {
    return kept(this.troubles, `${home} ${call}`, new Set<number>())
  }

  arrive(user: string | undefined, address: string): void {
    this.pages.add(pageOf(address))
    this.fixState(address)
    const { variants, family } = this.place(user, address)
    variants.set(address, true)
    family.isTried = true
  }

  /** Of the addresses of one place, one that has not been opened is kept, so that it meets more than one record. */
  addOpening(as: string | undefined, to: string, odds: number): void {
    const known = this.place(as, to)
    const last = this.openings.get(known)
    this.seededPaths.add(pathOf(to))
    if (odds === 1 && !known.variants.has(to)) known.variants.set(to, false)
    if (!last || last.odds < 1 || known.variants.get(last.to)) this.openings.set(known, { as, to, known, odds })
  }

  /** An address is left out once it has turned out to be that of another state. */
  openingsFor(user: string | undefined): Opening[] {
    return [...this.openings.values()].filter(({ as, to, known }) => as === user && this.place(as, to) === known)
  }

  private stateAt(address: string): string {
    return this.recordStates.get(recordAt(address) ?? '') ?? ''
  }

  /** The states beyond the most that are told apart count as the last of those. */
  private family(key: string, state: string): Pick<Known, 'rank' | 'family'> {
    const family = kept(this.families, key, { states: [], calls: new Set<string>(), isTried: false })
    const { states } = family
    if (!states.includes(state) && states.length < MOST_STATES) states.push(state)
    return { rank: states.indexOf(state) + 1 || MOST_STATES, family }
  }

  private recall(key: string, traits: Omit<Known, 'tries' | 'misses' | 'reveals'>): Known {
    return kept(this.known, `${key} ${traits.rank}`, { ...traits, tries: 0, misses: 0, reveals: new Map() })
  }
}
