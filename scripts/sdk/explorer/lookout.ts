import type { Control } from '~workbench/protocol/observer'
import { pageAt } from '~scripts/cli/test/coverage'
import type { Referee } from '../rules/referee'
import { pathOf } from '../rules/rule'
import { isSave } from '../rules/saves'
import type { Dice } from './dice'
import type { Known, Memory } from './memory'
import { isField, isOverlay, isSearch, type Option } from './option'
import { promiseOf, WORTH } from './worth'

/** Finds the controls on screen after each step of a walk, and notes in the run's memory what has led to them. */
export class Lookout {
  options: Option[] = []
  canGoBack = false
  /** As of the last look. */
  place: Known | undefined
  private isAsSeeded = true
  /** What opened the dialog or popup on screen. */
  private opener: Option | undefined

  constructor(
    private readonly referee: Referee,
    private readonly memory: Memory,
    private readonly dice: Dice,
  ) {}

  /** `cause` is the control or the place that has brought this screen about, if one has. */
  async look(worked: Option | undefined, cause: Known | undefined): Promise<void> {
    const { memory, referee, options: earlier, place: placeBefore } = this
    const { user, address, calls } = referee.sight
    const here = (this.place = memory.place(user, address))
    const { controls, canGoBack } = await referee.watch.ask('survey')
    this.canGoBack = canGoBack
    this.isAsSeeded &&= !calls.some(({ endpoint }) => isSave(endpoint))
    if (!earlier.some(isOverlay)) this.opener = worked
    if (this.isAsSeeded) for (const control of controls) memory.noteLink(control)
    this.options = controls.map((control, index) => this.optionOf(control, index, here))
    memory.arrive(user, address)

    const links = this.dice.shuffled(this.options).flatMap(({ href }) => href ?? [])
    for (const to of [address, ...links]) if (this.isLasting(to)) memory.addOpening(user, to, 1)

    if (here !== placeBefore) this.noteArrival(here, cause)
    else if (cause?.sample) this.noteChange(cause, earlier, worked)
  }

  private optionOf(control: Control, index: number, at: Known): Option {
    const { sight, ownAccount } = this.referee
    const opener = isOverlay(control) ? this.opener : undefined
    const { area, state } = opener ?? control
    const isShared = area === 'shell'
    // Two dialogs of a page may have the same words.
    const likeness = opener && !isShared ? `${opener.likeness} ${control.likeness}` : control.likeness
    // The header's search finds something else for each account.
    const account = isShared && control.area === 'dialog' && isSearch(control) ? ownAccount.current?.id : ''
    const variant = control.href ?? `${control.name.replace(/\d/g, '')} ${account}`
    const sample = { ...control, likeness, state, isShared, variant, isSubmit: control.submit === index }
    return { ...sample, index, at, known: this.memory.control(sight.user, sight.address, sample) }
  }

  /** A page of the user pool is in no other sandbox, and nor is a record that this walk has made. */
  private isLasting(to: string): boolean {
    const isPortals = (pageAt(this.referee.sight.address) ?? '*') !== '*'
    return isPortals && (this.isAsSeeded || this.memory.seededPaths.has(pathOf(to)))
  }

  private noteArrival(here: Known, cause: Known | undefined): void {
    const { address } = this.referee.sight
    // A tab or a button has led here.
    if (cause?.sample && !cause.sample.isShared) cause.reveals.set(here, undefined)
    this.noteMisses(here)
    const seenAt = this.isLasting(address) ? address : undefined
    for (const { known } of this.options.filter(isOwnChoice)) here.reveals.set(known, here.reveals.get(known) ?? seenAt)
  }

  private noteChange(cause: Known, earlier: Option[], worked: Option | undefined): void {
    const before = new Set(earlier.map(({ known }) => known))
    const news = this.options.filter((option) => isOwnChoice(option) && !before.has(option.known))
    const hasLedToForm = news.some(({ submit }) => submit !== undefined)
    if (cause.sample && !isSearch(cause.sample) && !hasLedToForm) cause.namesakes.letDowns++
    if (promiseOf(cause) <= WORTH.dull) return
    this.noteMisses(cause)
    // What comes back when a dialog closes is better reached directly.
    for (const { known, area } of news)
      if (area !== 'page' || worked?.area === 'page') cause.reveals.set(known, undefined)
  }

  private noteMisses({ reveals }: Known): void {
    const { sight, watch } = this.referee
    const present = new Set(this.options.map(({ known }) => known))
    // A page whose read is held or has failed lacks all of its controls.
    const isWhole = !sight.hasFailedLoad && !watch.isBusy
    for (const known of reveals.keys())
      if (present.has(known)) known.misses = 0
      else if (known.sample && isWhole) known.misses++
  }
}

/** A link counts for its place, and a field for the button that sends it. */
function isOwnChoice(option: Option): boolean {
  const isSent = option.submit !== undefined && option.submit >= 0 && isField(option) && !isSearch(option)
  return !option.href && option.area !== 'shell' && !isSent
}
