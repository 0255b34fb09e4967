import type { Control } from '~workbench/protocol/observer'
import type { Step } from '~workbench/protocol/scenario/schema'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { pageAt } from '~scripts/cli/test/coverage'
import type { Breach } from '../rules/rule'
import { isCommitted, isSave, isWrite } from '../rules/saves'
import type { Dice } from './dice'
import type { Known, Memory, Sample } from './memory'
import type { Start, Trail, Visit } from './stage'
import type { Turns } from './turns'
import { valueFor } from './values'
import { promiseOf, WORTH } from './worth'

export interface Option extends Sample {
  index: number
  known: Known
}

export const isField = ({ kind, role, opensList }: Control): boolean =>
  kind !== 'click' || opensList || ['checkbox', 'radio', 'option', 'switch'].includes(role)

export const isSearch = ({ kind, hints }: Control): boolean => kind === 'text' && /search/i.test(hints)

/** Any step may renew the user's tokens. */
const SIGNS_IN = /Auth|Token$/

export const isOverlay = ({ area }: Control): boolean => area === 'dialog' || area === 'popup'

/** A trail with where, and as whom, each step was taken. */
export interface Route extends Trail {
  stops: Start[]
}

export const stopOf = ({ referee: { sight } }: Visit): Start => ({ as: sight.user, to: sight.address })

export interface Course {
  dice: Dice
  memory: Memory
  turns: Turns
  /** Whether one more step may be taken. */
  goesOn: () => boolean
  /** Counts and logs a step of a walk, or the start of a new one. Returns the walk's number. */
  note: (step: Step | Start, walk?: number) => number
  onBreach: (breach: Breach, route: Route) => void
}

/** The run is over, nothing is left to do, or the page is in a state that a replay would not reach. */
export class WalkEnded extends Error {}

/** One user's steps in one sandbox. It keeps what they meet in the run's memory. */
export class Walk {
  readonly route: Route
  readonly calls: JournalSummary[] = []
  options: Option[] = []
  canGoBack = false
  /** A write has been tried since the page was last compared with a reload. */
  hasWritten = false
  /** The control of the last step that had one. */
  worked: Option | undefined
  private reported = 0
  private isAsSeeded = true
  /** The dialog or popup on screen was opened from the header or the footer, and so is the same on every page. */
  private isOverlayShared = false
  private header = ''
  private here: Known | undefined
  /** What was worked last. It answers for what follows, such as a write that waits for its time. */
  private cause: Known | undefined

  constructor(
    readonly visit: Visit,
    readonly course: Course,
    start: Start,
    private readonly number: number,
  ) {
    this.route = { start, steps: [], stops: [] }
  }

  async begin(opening: Known): Promise<void> {
    this.cause = opening
    await this.learn(undefined, true)
  }

  async take(step: Step, known?: Known): Promise<void> {
    const { referee } = this.visit
    const { goesOn, note, turns } = this.course
    if (!goesOn()) throw new WalkEnded()
    note(step, this.number)
    const stop = stopOf(this.visit)
    if (known) known.tries++
    if (known || 'back' in step || 'reload' in step) this.cause = known
    try {
      await turns.during(referee.take(step))
    } catch (error) {
      // A colleague who is refused has changed nothing.
      if ('callAs' in step) return
      throw new WalkEnded(`${JSON.stringify(step)}: ${String(error)}`)
    }
    this.route.steps.push(step)
    this.route.stops.push(stop)
    await this.learn(step, known !== undefined)
  }

  /** Resolves to whether the control could be named. */
  async work(option: Option, { double = false, text }: { double?: boolean; text?: string } = {}): Promise<boolean> {
    const value = text ?? (await valueFor(option, this.visit, this.course.dice, this.route.steps.length + 1))
    option.known.variants.set(option.variant, true)
    const step = await this.visit.referee.watch.ask('stepFor', option.index, value)
    this.worked = option
    if (step && 'click' in step && double) step.double = true
    // Each picture is another, as each text is.
    if (step && 'upload' in step && value.endsWith('.png')) step.png = `${100 + this.route.steps.length}x100`
    if (step) await this.take(step, option.known)
    else option.known.tries++
    return step !== undefined
  }

  /** The same control as before, if it is still there. */
  again({ known, name }: Option): Option | undefined {
    return this.options.find((option) => option.known === known && option.name === name)
  }

  private async learn(step: Step | undefined, isCaused: boolean): Promise<void> {
    const { memory, onBreach } = this.course
    const { sight, breaches } = this.visit.referee
    const calls = step && 'callAs' in step ? [] : sight.calls
    const writes = calls.filter(({ endpoint = '' }) => isWrite(endpoint) && !SIGNS_IN.test(endpoint))
    const names = calls.flatMap(({ endpoint }) => endpoint ?? [])
    const here = memory.place(sight.user, sight.address)
    for (const name of names) memory.endpoints.add(name)
    // A write that was held belongs to an earlier control.
    for (const { endpoint, fault } of writes) if (endpoint && !fault) this.cause?.calls.add(endpoint)
    const reads = names.filter((name) => !isWrite(name))
    if (!step || 'goto' in step || sight.header !== this.header) memory.noteOpening(here, reads)
    else if (isCaused && here !== this.here) memory.noteArrival(here, reads)
    // What is read after a write is the page's own data again, and a click in the footer only scrolls more into view.
    else if (isCaused && writes.length === 0 && this.worked?.area !== 'shell')
      for (const name of reads) this.cause?.calls.add(name)
    this.header = sight.header
    this.calls.push(...calls)
    for (const write of writes)
      if (isSave(write.endpoint) && isCommitted(write)) await memory.keepRequest(this.visit.sandbox, write)
    this.hasWritten = !(step && 'rulesHold' in step) && (this.hasWritten || writes.length > 0)
    this.isAsSeeded &&= !sight.calls.some(({ endpoint }) => isSave(endpoint))
    await this.survey(isCaused && writes.length === 0 ? this.cause : undefined)

    for (const breach of breaches.slice(this.reported)) onBreach(breach, structuredClone(this.route))
    this.reported = breaches.length
  }

  private async survey(cause: Known | undefined): Promise<void> {
    const { memory, dice } = this.course
    const { sight, watch, ownAccount } = this.visit.referee
    const { user, address } = sight
    const earlier = new Set(this.options.map(({ known }) => known))
    const { controls, canGoBack } = await watch.ask('survey')
    this.canGoBack = canGoBack
    if (!this.options.some(isOverlay)) this.isOverlayShared = this.worked?.area === 'shell'
    this.options = controls.map((control, index) => {
      const isShared = isOverlay(control) ? this.isOverlayShared : control.area === 'shell'
      // What the header opens may show something else for each account.
      const variant = control.href ?? `${control.name} ${(isShared && ownAccount.current?.id) || ''}`
      const sample = { ...control, isShared, variant, isSubmit: control.submit === index }
      return { ...sample, index, known: memory.control(user, address, sample) }
    })
    memory.arrive(user, address)

    // The id of a record that this walk has made is in no other sandbox, and nor is a page of its user pool.
    const links = dice.shuffled(this.options).flatMap(({ href }) => href ?? [])
    const isLasting = this.isAsSeeded && pageAt(address) !== '*'
    if (isLasting) for (const to of [address, ...links]) memory.addOpening(user, to, 1)

    // A field counts for the button that sends it.
    const own = this.options.filter(
      (option) =>
        !option.href &&
        option.area !== 'shell' &&
        !(option.submit !== undefined && option.submit >= 0 && isField(option) && !isSearch(option)),
    )
    const here = memory.place(user, address)
    const hasMoved = this.here !== here
    this.here = here
    const news = own.filter(({ known }) => hasMoved || !earlier.has(known))
    const revealer = hasMoved ? here : cause?.sample && promiseOf(cause) > WORTH.dull ? cause : undefined
    const present = new Set(this.options.map(({ known }) => known))
    for (const known of revealer?.reveals.keys() ?? []) known.misses = present.has(known) ? 0 : known.misses + 1
    const seenAt = hasMoved && isLasting ? address : undefined
    // What comes back when a dialog closes is better reached directly.
    for (const { known, area } of news)
      if (hasMoved || area !== 'page' || this.worked?.area === 'page')
        revealer?.reveals.set(known, revealer.reveals.get(known) ?? seenAt)
    if (cause?.sample && !isSearch(cause.sample) && !hasMoved && !news.some(({ submit }) => submit !== undefined))
      cause.namesakes.letDowns++
  }
}
