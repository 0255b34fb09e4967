import { endpoints } from '~contract'
import { COMPANY_DOMAIN } from '~seeds/personas'
import type { SandboxClient } from '~workbench/protocol/client'
import type { Control } from '~workbench/protocol/observer'
import type { Step } from '~workbench/protocol/scenario/schema'
import { isLeftOut, type JournalSummary } from '~workbench/protocol/schemas'
import { pageAt } from '~scripts/cli/test/coverage'
import { isRead, isSave } from '../rules/saves'

const DULL = /^(Cancel|Close|Back|Dismiss|Keep editing|Discard|Clear|(Show|Hide) .*password)\b/
const PROMISE = { dull: 0.3, other: 1, place: 1, trouble: 4, button: 4, unmetPlace: 6, write: 12 }
/** How many controls deep it looks for something that is still worth trying. */
const DEPTH = 4
const MOST_PLACES_OF_A_READ = 2
const MOST_TROUBLES_OF_A_READ = 6

export const kindOf = (user: string | undefined): string | undefined =>
  user && (user.endsWith(`@${COMPANY_DOMAIN}`) ? 'staff' : 'client')

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .replace(/s\b/g, '')
    .match(/[a-z]{3,}/g) ?? []
const pageOf = (address: string): string => pageAt(address) ?? address

/** A page, with the kinds of record in its address and its tab. A request has other controls than a document. */
function placeOf(address: string): string {
  const { pathname, searchParams } = new URL(address, 'http://portal')
  return [pageOf(pathname), ...(pathname.match(/(?<=\/)[a-z]+(?=-\d+\b)/g) ?? []), searchParams.get('tab') ?? ''].join(
    ' ',
  )
}

/** What is known of the controls that do the same, or of a place that a user can go to. */
export interface Known {
  /** What it is worth before it has been tried. */
  promise: number
  words: string[]
  place?: string
  /** Whose place it is. */
  user?: string
  /** What its troubles are counted under. The switches and buttons of one page or dialog count together. */
  home: string
  /** Shared with its namesakes on other pages: how often they led to no form and no write. */
  namesakes: { letDowns: number }
  tries: number
  /** How often it was not there after what had revealed it before. */
  misses: number
  /** The controls that came on screen after it. */
  reveals: Set<Known>
  calls: Set<string>
}

export interface Opening {
  as: string | undefined
  to: string
  known: Known
  /** How likely it is that this user may open it. */
  odds: number
}

function promiseOf({ role, name, likeness, opensList, area, submit }: Control, isSubmit: boolean): number {
  if (DULL.test(name) || likeness.includes(' heading ')) return PROMISE.dull
  if (isSubmit || (submit === -1 && role !== 'button') || role === 'file') return PROMISE.write
  return !opensList && area !== 'shell' && ['button', 'menuitem', 'tab', 'checkbox', 'switch'].includes(role)
    ? PROMISE.button
    : PROMISE.other
}

/** What a run has met so far, and so what is worth trying next. */
export class Memory {
  readonly pages = new Set<string>()
  readonly endpoints = new Set<string>()
  /** The users who have a choice of accounts. */
  readonly switchers = new Set<string | undefined>()
  /** The last call of each write, for a colleague to make too. */
  readonly requests = new Map<string, Omit<Extract<Step, { callAs: string }>, 'callAs'>>()
  private readonly troubles = new Map<string, number>()
  private readonly placesOfRead = new Map<string, Set<string>>()
  private readonly places = new Set<string>()
  private readonly known = new Map<string, Known>()
  private readonly namesakes = new Map<string, Known['namesakes']>()
  private readonly openings = new Map<Known, Opening>()

  /** Without an address, it is the same control on every page. */
  control(user: string | undefined, address: string | undefined, control: Control, isSubmit: boolean): Known {
    const { href, likeness, role, name } = control
    if (href) return this.place(user, href)
    const promise = Math.min(promiseOf(control, isSubmit), address === undefined ? PROMISE.other : Infinity)
    const verb = name.replace(/^(Edit|Change)\b/, 'Update')
    const words = promise === PROMISE.button && role !== 'checkbox' ? wordsOf(verb).slice(0, 2) : []
    const page = address === undefined ? '' : placeOf(address).replace(/\/:clientId| \S*$/g, '')
    // The user menu is named after its user.
    const key = `${page} ${address === undefined ? likeness.replace(/^\S*/, '') : likeness}`
    const home = promise === PROMISE.write || role === 'switch' ? `${page} ${likeness.split(' ')[0]}` : key
    return this.recall(key, promise === PROMISE.write ? key : likeness, { promise, words, home })
  }

  place(user: string | undefined, address: string): Known {
    const place = placeOf(address)
    const traits = { promise: PROMISE.place, words: wordsOf(place.replace(/:\w+/g, '')), place, home: place, user }
    return this.recall(`${user} ${place}`, `${user} ${place}`, traits)
  }

  /** A page that opens afresh makes the reads of the menu and the header too. Those count only for the first pages. */
  noteOpening(place: Known, reads: string[]): void {
    for (const read of reads) {
      const places = this.placesOfRead.get(read) ?? new Set()
      this.placesOfRead.set(read, places.add(place.home))
      if (!this.isWidespread(read)) place.calls.add(read)
    }
  }

  isWidespread(read: string): boolean {
    return (this.placesOfRead.get(read)?.size ?? 0) > MOST_PLACES_OF_A_READ
  }

  /** The reads of a page, those that fewest others make first. */
  ownReads({ calls }: Known): string[] {
    const spread = (read: string): number => this.placesOfRead.get(read)?.size ?? 0
    return [...calls].filter(isRead).sort((a, b) => spread(a) - spread(b) || a.localeCompare(b))
  }

  /** How often trouble has been aimed at something, such as a call of one page or form. */
  timesTroubled(...target: string[]): number {
    return this.troubles.get(target.join(' ')) ?? 0
  }

  /** A read fails once and is overtaken once in each place, until it has had enough. */
  isDueTrouble(home: string, read: string): boolean {
    return this.timesTroubled(home, read) < 2 && this.timesTroubled(read) < MOST_TROUBLES_OF_A_READ
  }

  /** Counts one more time, and returns how many went before. */
  trouble(...target: string[]): number {
    const before = this.timesTroubled(...target)
    this.troubles.set(target.join(' '), before + 1)
    return before
  }

  /** Staff find other controls on a page than clients do. */
  arrive(user: string | undefined, address: string): void {
    this.pages.add(pageOf(address))
    this.places.add(`${kindOf(user)} ${placeOf(address)}`)
  }

  /** Of the addresses of one place, the newest is kept, so that it meets more than one record. */
  addOpening(as: string | undefined, to: string, odds: number): void {
    const known = this.place(as, to)
    this.openings.set(known, { as, to, known, odds })
  }

  openingsFor(user: string | undefined): Opening[] {
    return [...this.openings.values()].filter(({ as }) => as === user)
  }

  async keepRequest(sandbox: SandboxClient, { id, endpoint, path }: JournalSummary): Promise<void> {
    const { request, url } = await sandbox.operations.call('getJournalEntry', { entryId: id })
    const template = endpoints.find(({ name }) => name === endpoint)?.path ?? ''
    const params = new RegExp(`${template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(path)?.groups
    const query = new URL(url).searchParams
    if (!endpoint || isLeftOut(request.body)) return
    this.requests.set(endpoint, {
      call: endpoint,
      params: params && { ...params },
      query: query.size > 0 ? Object.fromEntries(query) : undefined,
      body: request.body ? (JSON.parse(request.body) as Record<string, unknown>) : undefined,
    })
  }

  /** Returns a measure of worth that holds until the next step. */
  appraise(): (known: Known) => number {
    // The contract's name for a write, such as `resendInvitation`, hints at the page and the button that make it.
    const unmet = endpoints.filter(({ name, reads }) => !reads && !this.endpoints.has(name))
    const wanted = new Set(unmet.flatMap(({ name }) => wordsOf(name.replace(/[A-Z]/g, ' $&'))))
    const forTrouble = ({ calls, home, tries }: Known): number => {
      const worths = [...calls].map((call) => {
        const times = this.timesTroubled(home, call)
        if (isSave(call)) return PROMISE.trouble / (1 + times / 2)
        return this.isDueTrouble(home, call) ? PROMISE.trouble / 2 / (1 + times) : 0
      })
      return Math.max(0, ...worths) / (1 + tries / 20)
    }
    const forNews = ({ promise, words, place, user, namesakes, tries }: Known): number => {
      const isWanted = words.some((word) => wanted.has(word))
      if (!place) return (isWanted ? PROMISE.write : promise) / (1 + namesakes.letDowns) / (1 + tries) ** 2
      if (!this.places.has(`${kindOf(user)} ${place}`))
        return (isWanted ? PROMISE.write : PROMISE.unmetPlace) / (1 + tries) ** 2
      const awaitsSwitch =
        this.switchers.has(user) && place.includes(':clientId') && !this.timesTroubled('switch', place)
      return awaitsSwitch ? PROMISE.trouble / (1 + tries) ** 2 : promise / (1 + tries)
    }
    const appraised = Array.from({ length: DEPTH + 1 }, () => new Map<Known, number>())
    const worth = (known: Known, depth: number): number => {
      let value = appraised[depth]?.get(known)
      if (value !== undefined) return value
      const beyond = depth > 0 ? [...known.reveals].map((next) => worth(next, depth - 1)) : []
      value = Math.max(forNews(known), forTrouble(known), (0.9 * Math.max(0, ...beyond)) / (1 + known.tries / 8))
      value /= 1 + known.misses / 2
      appraised[depth]?.set(known, value)
      return value
    }
    return (known) => worth(known, DEPTH)
  }

  private recall(
    key: string,
    name: string,
    traits: Pick<Known, 'promise' | 'words' | 'place' | 'home' | 'user'>,
  ): Known {
    const namesakes = this.namesakes.get(name) ?? { letDowns: 0 }
    const known = this.known.get(key) ?? {
      ...traits,
      namesakes,
      tries: 0,
      misses: 0,
      reveals: new Set(),
      calls: new Set(),
    }
    this.namesakes.set(name, namesakes)
    this.known.set(key, known)
    return known
  }
}
