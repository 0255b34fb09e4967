import { endpoints } from '~contract'
import type { SandboxClient } from '~workbench/protocol/client'
import { isLeftOut, type JournalSummary } from '~workbench/protocol/schemas'
import type { Control } from '~workbench/protocol/observer'
import type { Step } from '~workbench/protocol/scenario/schema'
import { pageAt } from '~scripts/cli/test/coverage'
import { isSave } from '../rules/saves'

const WAY_OUT = /^(Cancel|Close|Back|Dismiss|Keep editing|Discard|Sign out|Log out|Clear)\b/
const WORTH_BY_ROLE: Record<string, number> = { button: 3, menuitem: 3, tab: 5, switch: 5, file: 4, link: 1, checkbox: 2 }
const UNMET = 12
/** How many controls deep it looks for something that is still worth trying. */
const DEPTH = 4

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[a-z]{3,}/g) ?? []
export const pageOf = (address: string): string => pageAt(address.replace(/\?.*/, '')) ?? address

/** What is known of the controls that do the same. */
export interface Known {
  /** What it is worth before it has been tried. */
  promise: number
  words: string[]
  /** The page that it opens. */
  page?: string
  tries: number
  /** The controls that came on screen after it. */
  reveals: Set<Known>
  calls: Set<string>
}

/** What a run has met so far, and so what is worth trying next. */
export class Memory {
  readonly pages = new Set<string>()
  readonly endpoints = new Set<string>()
  /** How often trouble has been aimed at each write. */
  readonly attacks = new Map<string, number>()
  /** The last call of each write, for a colleague to make too. */
  readonly requests = new Map<string, Omit<Extract<Step, { callAs: string }>, 'callAs'>>()
  private readonly known = new Map<string, Known>()

  control(address: string, { area, href, likeness, role, name, opensList }: Control): Known {
    const page = href && pageOf(href)
    const key = page ? `link ${page} ${[...new URL(href, 'http://portal').searchParams.keys()].join()}` : `${area === 'shell' ? '' : pageOf(address)} ${likeness}`
    const isDull = WAY_OUT.test(name) || likeness.includes(' heading ')
    const promise = isDull ? 0.3 : opensList ? 1.5 : (WORTH_BY_ROLE[role] ?? 1)
    return this.recall(key, { promise, page, words: isDull || opensList || !['button', 'menuitem'].includes(role) ? [] : wordsOf(name).slice(0, 3) })
  }

  /** Opening a page by its address counts as a control of each user's own. */
  opening(user: string | undefined, page: string): Known {
    return this.recall(`open ${page} ${user}`, { promise: 1.5, words: [], page })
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
    const wanted = new Set(
      endpoints.filter(({ name, reads }) => !reads && !this.endpoints.has(name)).flatMap(({ name }) => wordsOf(name.replace(/[A-Z]/g, ' $&'))),
    )
    const own = ({ promise, words, page, tries, calls }: Known): number => {
      const isNew = (page !== undefined && !this.pages.has(page)) || words.some((word) => wanted.has(word))
      const forTrouble = [...calls].filter(isSave).map((write) => 3 / (1 + (this.attacks.get(write) ?? 0) / 2) / (1 + tries / 10))
      return Math.max((isNew ? UNMET : promise) / (1 + tries) ** 2, ...forTrouble)
    }
    const appraised = Array.from({ length: DEPTH + 1 }, () => new Map<Known, number>())
    const worth = (known: Known, depth: number): number => {
      let value = appraised[depth]?.get(known)
      if (value !== undefined) return value
      const beyond = depth > 0 ? [...known.reveals].map((next) => worth(next, depth - 1)) : []
      value = Math.max(own(known), (0.85 * Math.max(0, ...beyond)) / (1 + known.tries / 12))
      appraised[depth]?.set(known, value)
      return value
    }
    return (known) => worth(known, DEPTH)
  }

  private recall(key: string, traits: Pick<Known, 'promise' | 'words' | 'page'>): Known {
    const known = this.known.get(key) ?? { ...traits, tries: 0, reveals: new Set(), calls: new Set() }
    this.known.set(key, known)
    return known
  }
}
