import { endpoints } from '~contract'
import { COMPANY_DOMAIN } from '~seeds/personas'
import type { SandboxClient } from '~workbench/protocol/client'
import type { Control } from '~workbench/protocol/observer'
import type { Step } from '~workbench/protocol/scenario/schema'
import { isLeftOut, type JournalSummary } from '~workbench/protocol/schemas'
import { pageAt } from '~scripts/cli/test/coverage'

/** A read that is made on more than this share of the pages belongs to the menu or the header. */
const WIDESPREAD = 0.25
export const SHELL = 'shell'

export const kindOf = (user: string | undefined): string | undefined =>
  user && (user.endsWith(`@${COMPANY_DOMAIN}`) ? 'staff' : 'client')

const pageOf = (address: string): string => pageAt(address) ?? address

/** A page, with the kinds of record in its address and its tab. A request has other controls than a document. */
function placeOf(address: string): string {
  const { pathname, searchParams } = new URL(address, 'http://portal')
  return [pageOf(pathname), ...(pathname.match(/(?<=\/)[a-z]+(?=-\d+\b)/g) ?? []), searchParams.get('tab') ?? ''].join(
    ' ',
  )
}

export interface Sample extends Control {
  isSubmit: boolean
  /** It is in the header or the footer, or in what they open. */
  isShared: boolean
  /** What tells it from the others that do the same. */
  variant: string
}

/** What is known of the controls that do the same, or of a place that a user can go to. */
export interface Known {
  /** What its troubles are counted under. A place has the same for all users. */
  home: string
  /** The first of these controls that was met. A place has none. */
  sample?: Sample
  /** Whose place it is. */
  user?: string
  /** Shared with its namesakes on other pages: how often they led to no form and no write. */
  namesakes: { letDowns: number }
  /** Each of these controls, or each address of this place, and whether it has been tried. */
  variants: Map<string, boolean>
  tries: number
  /** How often it was not there after what had revealed it before. */
  misses: number
  /** The controls that came on screen after it. Those of a place have the address where they were first seen. */
  reveals: Map<Known, string | undefined>
  calls: Set<string>
}

/** A call that trouble can be aimed at, and what that is counted under. */
export interface Target {
  call: string
  home: string
}

export interface Opening {
  as: string | undefined
  to: string
  known: Known
  /** How likely it is that this user may open it. */
  odds: number
}

/** What a run has met so far. */
export class Memory {
  readonly pages = new Set<string>()
  readonly endpoints = new Set<string>()
  /** The users who have a choice of accounts. */
  readonly switchers = new Set<string | undefined>()
  /** The last call of each write, for a colleague to make too. */
  readonly requests = new Map<string, Omit<Extract<Step, { callAs: string }>, 'callAs'>>()
  private readonly troubles = new Map<string, number>()
  private readonly placesOfRead = new Map<string, Set<string>>()
  /** Each read that a place makes as it opens, with all the places that make it as often. */
  private readonly readsOfPlace = new Map<string, Map<string, Set<string>>>()
  private readonly reached = new Set<string>()
  private readonly known = new Map<string, Known>()
  private readonly namesakes = new Map<string, Known['namesakes']>()
  private readonly openings = new Map<Known, Opening>()

  /** A shared control, such as the header's, differs only for staff and clients, and with or without an account. */
  control(user: string | undefined, address: string, sample: Sample): Known {
    const { href, likeness, variant, isShared, isSubmit } = sample
    if (href) return this.place(user, href)
    const place = placeOf(address)
    // The user menu is named after its user.
    const key = isShared
      ? `${kindOf(user)} ${place.includes(':clientId')} ${likeness.replace(/^\S*/, '')}`
      : `${place.replace(/\/:clientId| \S*$/g, '')} ${likeness}`
    const known = this.recall(key, isSubmit ? key : likeness, { home: key, sample })
    if (!known.variants.has(variant)) known.variants.set(variant, false)
    return known
  }

  place(user: string | undefined, address: string): Known {
    const home = placeOf(address)
    const known = this.recall(`${user} ${home}`, home, { home, user })
    // Another user learns nothing new from the same record.
    const key = `${kindOf(user)} ${home}`
    known.variants = this.recall(key, home, { home }).variants
    return known
  }

  /** A page that opens afresh makes the reads of the menu and the header too, and may make one of them again. */
  noteOpening({ home }: Known, reads: string[]): void {
    const known = this.readsOfPlace.get(home) ?? new Map<string, Set<string>>()
    this.readsOfPlace.set(home, known)
    for (const [index, read] of reads.entries()) {
      const nth = `${read} ${reads.slice(0, index).filter((other) => other === read).length}`
      const places = (this.placesOfRead.get(nth) ?? new Set()).add(home)
      this.placesOfRead.set(nth, places)
      if (places.size <= (known.get(read)?.size ?? Infinity)) known.set(read, places)
    }
  }

  noteArrival(place: Known, reads: string[]): void {
    for (const read of reads) {
      place.calls.add(read)
      this.placesOfRead.set(read, (this.placesOfRead.get(read) ?? new Set()).add(place.home))
    }
  }

  /** The calls of a control or a place, those that fewest pages make first. */
  targetsOf({ calls, home }: Known): Target[] {
    const spreads = new Map([...calls].map((call) => [call, this.placesOfRead.get(call)?.size ?? 0]))
    for (const [call, { size }] of this.readsOfPlace.get(home) ?? [])
      spreads.set(call, Math.min(size, spreads.get(call) ?? size))
    const most = Math.max(3, WIDESPREAD * this.readsOfPlace.size)
    return [...spreads]
      .sort(([a, these], [b, those]) => these - those || a.localeCompare(b))
      .map(([call, spread]) => ({ call, home: spread > most ? SHELL : home }))
  }

  /** How often trouble has been aimed at something, such as a call of one page or form. */
  timesTroubled(...target: string[]): number {
    return this.troubles.get(target.join(' ')) ?? 0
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
    this.reached.add(`${kindOf(user)} ${placeOf(address)}`)
    this.place(user, address).variants.set(address, true)
  }

  hasReached({ user, home }: Known): boolean {
    return this.reached.has(`${kindOf(user)} ${home}`)
  }

  /** Of the addresses of one place, one that has not been opened is kept, so that it meets more than one record. */
  addOpening(as: string | undefined, to: string, odds: number): void {
    const known = this.place(as, to)
    const kept = this.openings.get(known)
    if (odds === 1 && !known.variants.has(to)) known.variants.set(to, false)
    if (!kept || kept.odds < 1 || known.variants.get(kept.to)) this.openings.set(known, { as, to, known, odds })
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

  private recall(key: string, name: string, traits: Pick<Known, 'home' | 'sample' | 'user'>): Known {
    const namesakes = this.namesakes.get(name) ?? { letDowns: 0 }
    const known = this.known.get(key) ?? {
      ...traits,
      namesakes,
      variants: new Map(),
      tries: 0,
      misses: 0,
      reveals: new Map(),
      calls: new Set(),
    }
    this.namesakes.set(name, namesakes)
    this.known.set(key, known)
    return known
  }
}
