import type { Step } from '~workbench/protocol/scenario/schema'
import { uploadOf } from './files'
import {
  CHOOSER,
  chooserNamed,
  clickOn,
  controlAt,
  dateFieldAt,
  fieldNamed,
  type Labelled,
  optionName,
  tidy,
  uploadScope,
} from './naming'
import type { Outbox } from './outbox'
import { isPasswordField, recordablePassword } from './passwords'

// Turns events into steps. An element is named as a gesture begins, since its end may take the element away.

const TEXT_FIELD =
  'textarea, input:not([type="checkbox"], [type="radio"], [type="file"], [type="range"], [role="combobox"])'
/** What is open for a select, a combo box or a date. Only the value that comes of it is recorded. */
const VALUE_POPOVER = ['Select', 'ComboBox', 'DatePicker'].map((owner) => `[data-trigger="${owner}"]`).join()

/** A field whose value changes without an input event. */
interface Watched {
  element: Element
  field: Labelled
  read: () => string
  value: string
  isChoice: boolean
}

/** A date that was left unfinished has only its last parts, such as `06-30`. */
function dateIn(group: Element): string {
  const segments = [...group.querySelectorAll('[role="spinbutton"]:not([data-placeholder])')]
  return segments
    .map(({ textContent }) => tidy(textContent))
    .reverse()
    .join('-')
}

/** A combo box's own button stands beside it, and a slider's track around it. */
function valueFieldAt(target: Element): Pick<Watched, 'element' | 'read' | 'isChoice'> | undefined {
  const date = dateFieldAt(target)
  if (date) return { element: date, read: () => dateIn(date), isChoice: false }
  const inGroup = target.closest('[role="group"]')?.querySelector(':scope > [role="combobox"]')
  const chooser = target.closest(CHOOSER) ?? inGroup
  if (chooser instanceof HTMLInputElement) return { element: chooser, read: () => chooser.value, isChoice: true }
  if (chooser) return { element: chooser, read: () => tidy(chooser.textContent), isChoice: true }
  const slider = target.closest('[role="group"][data-orientation]')?.querySelector<HTMLInputElement>('[type="range"]')
  return slider ? { element: slider, read: () => slider.value, isChoice: false } : undefined
}

const isInside = ({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: PointerEvent): boolean =>
  x >= left && x <= right && y >= top && y <= bottom

const filling = ({ label, ...scope }: Labelled, value: string): Step => ({ fill: label, with: value, ...scope })
const choosing = ({ label, ...scope }: Labelled, option: string): Step => ({ choose: option, from: label, ...scope })

export class Gestures {
  private watched: Watched | undefined
  /** The text field that was typed in last. */
  private typedIn: { element: Element; field: Labelled } | undefined
  /** What the pointer's release will complete. */
  private pressed: { complete: () => void; area: DOMRect | undefined } | undefined
  private lastStep: Step | undefined

  constructor(private readonly outbox: Outbox) {}

  listen(isOurs: (event: Event) => boolean, signal: AbortSignal): void {
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      handle: (target: Element, event: WindowEventMap[Type]) => unknown,
    ): void => {
      const listener = (event: WindowEventMap[Type]): unknown =>
        event.target instanceof Element && !isOurs(event) && handle(event.target, event)
      addEventListener(type, listener, { capture: true, signal })
    }
    on('pointerdown', (target, event) => this.pointerDown(target, event))
    on('mousedown', (_target, { detail }) => detail === 2 && this.pressAgain())
    on('pointercancel', () => (this.pressed = undefined))
    on('pointerup', (_target, event) => this.pointerUp(event))
    on('dragstart', () => this.outbox.note('Dragging is not recorded. Use the buttons that do the same.'))
    on('keydown', (target, event) => this.keyDown(target, event))
    on('keyup', (target, { key }) => this.keyUp(target, key))
    on('input', (target) => this.input(target))
    on('change', (target) => target instanceof HTMLInputElement && this.upload(target, target.files))
    on('drop', (target, { dataTransfer }) => this.upload(target, dataTransfer?.files))
    on('paste', (target, { clipboardData }) => this.upload(target, clipboardData?.files))
    addEventListener('blur', () => this.flushValue(), { signal })
    if ('navigation' in window) navigation.addEventListener('navigate', (event) => this.travel(event), { signal })
  }

  /** Leaving a field is what shows its error, so it counts when a text is expected next. */
  expect(step: Step): void {
    this.flushValue()
    const isInField = [this.typedIn, this.watched].some((some) => some?.element.contains(document.activeElement))
    if (this.lastStep && 'fill' in this.lastStep && !isInField) this.add({ press: 'Tab' })
    this.add(step)
  }

  /** Records the value of the date, slider or chooser that was used last, if it has changed. */
  flushValue(): void {
    const { watched } = this
    if (!watched?.element.isConnected || watched.element.matches('[aria-expanded="true"]')) return
    const value = watched.read()
    if (value === watched.value) return
    watched.value = value
    const isCleared = watched.isChoice && !value
    this.emit(watched.isChoice && value ? choosing(watched.field, value) : filling(watched.field, value))
    if (isCleared) this.emit({ press: 'Tab' })
  }

  private emit(step: Step | Promise<Step>): void {
    this.lastStep = step instanceof Promise ? undefined : step
    this.outbox.add(step)
  }

  private add(step: Step | Promise<Step>): void {
    this.flushValue()
    // What changes that field from now on is the page, as when filters are cleared.
    this.watched = undefined
    this.emit(step)
  }

  private watch(target: Element): boolean {
    const found = valueFieldAt(target)
    if (!found || found.element === this.watched?.element) return Boolean(found)
    this.flushValue()
    const field = (found.isChoice ? chooserNamed : fieldNamed)(found.element)
    this.watched = field && { ...found, field, value: found.read() }
    return true
  }

  /** What working this element records, if anything. */
  private activation(target: Element): (() => void) | undefined {
    const control = controlAt(target)
    const { watched } = this
    if (target.closest(VALUE_POPOVER)) {
      if (!watched?.isChoice || !control?.matches('[role="option"]')) return undefined
      const step = choosing(watched.field, optionName(control))
      return () => {
        this.watched = undefined
        this.emit(step)
      }
    }
    // The file that comes of it is the step.
    if (control?.nextElementSibling?.matches('input[type="file"]')) return undefined
    if (!control || control.matches(':disabled, [aria-disabled="true"]')) return undefined
    const step = clickOn(control)
    return () => (step ? this.add(step) : this.outbox.note('A control without a name was used, and is missing.'))
  }

  private pointerDown(target: Element, event: PointerEvent): void {
    const { button, ctrlKey, metaKey, shiftKey } = event
    this.pressed = undefined
    // A link that opens a new tab is recorded by that tab.
    const opensTab = (ctrlKey || metaKey || shiftKey) && target.closest('a')
    if (button !== 0 || opensTab || (!target.closest(VALUE_POPOVER) && this.watch(target))) return
    const popover = document.querySelector(`[data-trigger]:not(${VALUE_POPOVER})`)
    const closesPopover = popover && !popover.contains(target) && !controlAt(target)
    const complete = closesPopover ? () => this.add({ press: 'Escape' }) : this.activation(target)
    const control = target.closest('label') ?? controlAt(target)
    // A menu opens at the press, wherever the release is.
    const area = control?.hasAttribute('aria-haspopup') ? undefined : control?.getBoundingClientRect()
    this.pressed = complete && { complete, area: area && isInside(area, event) ? area : undefined }
  }

  /** The portal tells a double click from two clicks, whatever has come under the pointer by its second half. */
  private pressAgain(): void {
    const { pressed, lastStep } = this
    if (pressed && lastStep && 'click' in lastStep) pressed.complete = () => this.add({ ...lastStep, double: true })
  }

  private pointerUp(event: PointerEvent): void {
    const { complete, area } = this.pressed ?? {}
    if (!area || isInside(area, event)) complete?.()
    this.pressed = undefined
    this.flushSoon()
  }

  private keyDown(target: Element, { key, repeat, isComposing, isTrusted }: KeyboardEvent): void {
    // A search box above a menu passes each key on to the item in focus, as an event of its own making.
    if (repeat || isComposing || !isTrusted) return
    const isPicking = Boolean(document.querySelector(VALUE_POPOVER))
    if (key === 'Escape') return isPicking ? undefined : this.add({ press: key })
    const focusedOption = document.getElementById(target.getAttribute('aria-activedescendant') ?? '')
    if (focusedOption) return ['Enter', 'Tab'].includes(key) ? this.activation(focusedOption)?.() : undefined
    if (!isPicking && this.watch(target)) return
    if (target.matches(TEXT_FIELD))
      return key === 'Enter' && target.matches('input') ? this.add({ press: key }) : undefined
    const isToggle = target.matches('[type="checkbox"], [type="radio"]')
    if (key === 'Enter' && isToggle) this.add({ press: key })
    else if (key === 'Enter' || (key === ' ' && !target.matches('a'))) this.activation(target)?.()
  }

  /** Among radios and tabs, an arrow key also chooses. */
  private keyUp(target: Element, key: string): void {
    const isChosen = target.matches('[type="radio"]:checked, [role="tab"][aria-selected="true"]')
    if (isChosen && /^(Arrow|Home|End)/.test(key)) this.activation(target)?.()
    // A date is not whole while it is typed.
    if (!dateFieldAt(target) && !target.matches('[role="combobox"]')) this.flushSoon()
  }

  private input(target: Element): void {
    if (this.watch(target) || !target.matches(TEXT_FIELD)) return
    const field = this.typedIn?.element === target ? this.typedIn.field : fieldNamed(target)
    if (!field) return this.outbox.note('Text was typed in a field without a label, and is missing.')
    const { value } = target as HTMLInputElement
    this.add(filling(field, isPasswordField(target) ? recordablePassword(value) : value))
    this.typedIn = { element: target, field }
  }

  private upload(target: Element, list: FileList | null | undefined): void {
    const [first, ...others] = list ?? []
    // Each drop zone has a file input of its own.
    const zone = target.closest('[data-rac]:has(input[type="file"])')
    const input = target.matches('[type="file"]') ? target : zone?.querySelector('input[type="file"]')
    if (first && input) this.add(uploadOf([first, ...others], uploadScope(input)))
  }

  /** The page's own handlers have not run yet. */
  private flushSoon(): void {
    setTimeout(() => this.flushValue())
  }

  /** Only the browser's own buttons count: the portal also goes back, and forth again to keep a form. */
  private travel({ navigationType, userInitiated, destination }: NavigateEvent): void {
    if (navigationType !== 'traverse' || !userInitiated || !destination.sameDocument) return
    const { pathname, search } = new URL(destination.url)
    this.add(destination.index + 1 === navigation.currentEntry?.index ? { back: true } : { goto: pathname + search })
  }
}
