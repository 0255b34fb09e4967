import type { Step } from '~workbench/protocol/scenario/schema'
import type { JournalSummary } from '~workbench/protocol/schemas'
import type { Breach } from '../rules/rule'
import { isCommitted, isSave, isSignIn, isWrite } from '../rules/saves'
import type { Dice } from './dice'
import { Lookout } from './lookout'
import type { Known, Memory } from './memory'
import type { Option } from './option'
import type { Start, Trail, Visit } from './stage'
import type { Turns } from './turns'
import { valueFor } from './values'
import { REPEATS } from './worth'

export const canUndo = ({ options }: Walk): boolean => options.some(({ name }) => name === 'Undo')

const LOADS = ['goto', 'reload', 'rulesHold']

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
  /** A write has been tried since the page was last compared with a reload. */
  hasWritten = false
  /** The control of the last step that had one. */
  worked: Option | undefined
  /** The controls that have been worked since the portal was loaded, or the user or the account changed. */
  recent: Option[] = []
  private reported = 0
  private readonly lookout: Lookout
  private header = ''
  /** What was worked last. It answers for what follows, such as a write that waits for its time. */
  private cause: Known | undefined

  constructor(
    readonly visit: Visit,
    readonly course: Course,
    start: Start,
    private readonly number: number,
  ) {
    this.route = { start, steps: [], stops: [] }
    this.lookout = new Lookout(visit.referee, course.memory, course.dice)
  }

  get options(): Option[] {
    return this.lookout.options
  }

  get canGoBack(): boolean {
    return this.lookout.canGoBack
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
    this.recent.push(option)
    option.known.family.isTried ||= !option.href
    if (step && 'click' in step && double) step.double = true
    if (step && 'upload' in step) {
      // Each picture is another, as each text is.
      if (value.endsWith('.png')) step.png = `${100 + this.route.steps.length}x100`
      // A box outside a form takes a batch.
      if (option.submit === undefined && this.course.dice.chance(0.4)) step.upload.push(value.replace('.', 'b.'))
    }
    if (step) await this.take(step, option.known)
    else option.known.tries++
    return step !== undefined
  }

  /** The same control as before, if it is still there. Several rows may have one of that name. */
  again(earlier: Option): Option | undefined {
    const namesakes = this.alike(earlier).filter(({ name }) => name === earlier.name)
    return namesakes.find(({ index }) => index === earlier.index) ?? namesakes[0]
  }

  /** The controls on screen that do the same as this one. */
  alike({ known }: Pick<Option, 'known'>): Option[] {
    return this.options.filter((option) => option.known.home === known.home)
  }

  get here(): Known {
    const { user, address } = this.visit.referee.sight
    return this.course.memory.place(user, address)
  }

  private async learn(step: Step | undefined, isCaused: boolean): Promise<void> {
    const { memory, onBreach } = this.course
    const { sight, writes: sent, breaches } = this.visit.referee
    const isColleagues = step !== undefined && 'callAs' in step
    const calls = isColleagues ? [] : sight.calls
    const writes = isColleagues ? [] : sent.filter(({ endpoint }) => !isSignIn(endpoint))
    const names = calls.flatMap(({ endpoint }) => endpoint ?? [])
    for (const name of names) memory.endpoints.add(name)
    // A write that was held belongs to an earlier control.
    for (const { endpoint, fault } of writes) if (endpoint && !fault) this.cause?.family.calls.add(endpoint)
    const reads = names.filter((name) => !isWrite(name))
    const isAfresh = !step || LOADS.some((kind) => kind in step) || sight.header !== this.header
    if (isAfresh) this.recent = []
    // What is read after a write is the page's own data again.
    if (isCaused && writes.length === 0) this.noteReads(reads, isAfresh)
    this.header = sight.header
    this.calls.push(...calls)
    // Those of a batch arrive in any order.
    for (const write of writes.toSorted((a, b) => a.content.localeCompare(b.content)))
      if (isSave(write.endpoint) && isCommitted(write)) memory.commits.set(write.endpoint, write)
    this.hasWritten = !(step && 'rulesHold' in step) && (this.hasWritten || writes.length > 0)
    // This user may not open the page, or it leads on to another.
    if (isCaused && this.cause && !this.cause.sample && this.cause.home !== this.here.home) this.cause.misses += 3
    await this.lookout.look(this.worked, isCaused && writes.length === 0 ? this.cause : undefined)

    for (const breach of breaches.slice(this.reported)) onBreach(breach, structuredClone(this.route))
    this.reported = breaches.length
  }

  private noteReads(reads: string[], isAfresh: boolean): void {
    const { here, cause, worked } = this
    if (isAfresh || here.home !== this.lookout.place?.home) this.course.memory.noteReads(here, reads, isAfresh)
    // A click in the footer only scrolls more into view.
    else if (cause?.sample && worked?.area !== 'shell' && !REPEATS.test(worked?.name ?? ''))
      this.course.memory.noteReads(cause, reads, false)
  }
}
