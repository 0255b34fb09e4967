import { endpoints } from '~contract'
import type { SandboxClient } from '~workbench/protocol/client'
import type { Control } from '~workbench/protocol/observer'
import type { Step } from '~workbench/protocol/scenario/schema'
import { isLeftOut, type JournalSummary } from '~workbench/protocol/schemas'
import { pageAt } from '~scripts/cli/test/coverage'
import { isSave } from '../rules/saves'

const WAY_OUT = /^(Cancel|Close|Back|Dismiss|Keep editing|Discard|Sign out|Log out|Clear)\b/
const PROMISE = { dull: 0.3, other: 1, place: 1.5, button: 4, unmetPlace: 6, write: 12 }
/** How many controls deep it looks for something that is still worth trying. */
const DEPTH = 4

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[a-z]{3,}/g) ?? []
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
  /** Shared with its namesakes on other pages: how often they led to no form and no write. */
  namesakes: { letDowns: number }
  tries: number
  /** It has put another account in the header. */
  switchesAccount?: boolean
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
  if (WAY_OUT.test(name) || likeness.includes(' heading ')) return PROMISE.dull
  if (isSubmit || (submit === -1 && role !== 'button') || role === 'switch' || role === 'file') return PROMISE.write
  return !opensList && area !== 'shell' && ['button', 'menuitem', 'tab', 'checkbox'].includes(role)
    ? PROMISE.button
    : PROMISE.other
}

/** What a run has met so far, and so what is worth trying next. */
export class Memory {
  readonly pages = new Set<string>()
  readonly endpoints = new Set<string>()
  /** How often trouble has been aimed at each write. */
  readonly attacks = new Map<string, number>()
  /** The last call of each write, for a colleague to make too. */
  readonly requests = new Map<string, Omit<Extract<Step, { callAs: string }>, 'callAs'>>()
  private readonly places = new Set<string>()
  private readonly known = new Map<string, Known>()
  private readonly namesakes = new Map<string, Known['namesakes']>()
  private readonly openings = new Map<Known, Opening>()

  control(user: string | undefined, address: string, control: Control, isSubmit: boolean): Known {
    const { area, href, likeness, role, name } = control
    if (href) return this.place(user, href)
    const promise = promiseOf(control, isSubmit)
    const words = promise === PROMISE.button && role !== 'checkbox' ? wordsOf(name).slice(0, 2) : []
    const key = `${area === 'shell' || area === 'popup' ? '' : placeOf(address).replace(/ \S*$/, '')} ${likeness}`
    return this.recall(key, promise === PROMISE.write ? key : likeness, { promise, words })
  }

  place(user: string | undefined, address: string): Known {
    const place = placeOf(address)
    return this.recall(`${user} ${place}`, `${user} ${place}`, { promise: PROMISE.place, words: [], place })
  }

  arrive(address: string): void {
    this.pages.add(pageOf(address))
    this.places.add(placeOf(address))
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
    // The contract's name for a write, such as `resendInvitation`, hints at the button that makes it.
    const unmet = endpoints.filter(({ name, reads }) => !reads && !this.endpoints.has(name))
    const wanted = new Set(unmet.flatMap(({ name }) => wordsOf(name.replace(/[A-Z]/g, ' $&'))))
    const own = ({ promise, words, place, namesakes, tries, calls, switchesAccount }: Known): number => {
      if (place) return this.places.has(place) ? promise / (1 + tries) : PROMISE.unmetPlace / (1 + tries) ** 2
      const fresh = (words.some((word) => wanted.has(word)) ? PROMISE.write : promise) / (1 + namesakes.letDowns)
      const forTrouble = [...calls].filter(isSave).map((write) => 3 / (1 + (this.attacks.get(write) ?? 0) / 2))
      return Math.max(fresh / (1 + tries) ** 2, Math.max(switchesAccount ? 2 : 0, ...forTrouble) / (1 + tries / 20))
    }
    const appraised = Array.from({ length: DEPTH + 1 }, () => new Map<Known, number>())
    const worth = (known: Known, depth: number): number => {
      let value = appraised[depth]?.get(known)
      if (value !== undefined) return value
      const beyond = depth > 0 ? [...known.reveals].map((next) => worth(next, depth - 1)) : []
      value = Math.max(own(known), (0.9 * Math.max(0, ...beyond)) / (1 + known.tries / 8))
      appraised[depth]?.set(known, value)
      return value
    }
    return (known) => worth(known, DEPTH)
  }

  private recall(key: string, name: string, traits: Pick<Known, 'promise' | 'words' | 'place'>): Known {
    const namesakes = this.namesakes.get(name) ?? { letDowns: 0 }
    const known = this.known.get(key) ?? { ...traits, namesakes, tries: 0, reveals: new Set(), calls: new Set() }
    this.namesakes.set(name, namesakes)
    this.known.set(key, known)
    return known
  }
}
