import { getRole } from 'dom-accessibility-api'
import type { Control, Survey } from '~workbench/protocol/observer'
import { CLICKABLE_ROLES, DAY_SEGMENT } from '~workbench/protocol/scenario/locator'
import type { Step } from '~workbench/protocol/scenario/schema'
import { CHOOSER, clickOn, dateFieldAt, fieldNamed, tidy, uploadScope } from '../recorder/page/naming'

export const DIALOG = '[role="dialog"], [role="alertdialog"]'
const CHOICES = '[role="radiogroup"], [role="listbox"], fieldset, [role="group"]:not([data-orientation]), table'
const ROW = 'tbody tr, :is(main, [role="dialog"]) li'
const CHOSEN = ':checked, [aria-selected="true"]'
const TEXT_FIELD = 'textarea, input:not([type="checkbox"], [type="radio"], [type="range"], [type="hidden"])'
const UNUSABLE =
  '[inert] *, [aria-hidden="true"], [aria-hidden="true"] *, :disabled, [aria-disabled="true"], [readonly]'

let surveyed: HTMLElement[] = []

const firstWords = (text: string, count: number): string =>
  text
    .replace(/[\d,.–()]+/g, '')
    .trim()
    .split(/\s+/)
    .slice(0, count)
    .join(' ')

/** Close to the accessible name, which is too slow to work out for every control. */
function roughName(element: Element): string {
  const labels = element.getAttribute('aria-labelledby')?.split(' ') ?? []
  const labelled = labels.map((id) => (id === element.id ? '' : document.getElementById(id)?.textContent)).join(' ')
  const label = 'labels' in element ? (element as HTMLInputElement).labels?.[0] : undefined
  return tidy(element.ariaLabel || tidy(labelled) || (label ?? element.querySelector('legend') ?? element).textContent)
}

function kindOf(element: Element): Control['kind'] | undefined {
  if (element.matches('[type="file"]')) return 'file'
  if (element.matches('[role="group"]'))
    return element.querySelector(DAY_SEGMENT) && dateFieldAt(element) === element ? 'date' : undefined
  if (element.matches(TEXT_FIELD) && !element.matches(CHOOSER)) return 'text'
  return CLICKABLE_ROLES.some((role) => role === getRole(element)) ? 'click' : undefined
}

function isUsable(element: HTMLElement): boolean {
  if (element.matches(UNUSABLE)) return false
  if (element.matches('[type="file"]')) return element.parentElement?.checkVisibility() ?? false
  // The file is the step, not the button that asks for it.
  if (element.nextElementSibling?.matches('[type="file"]')) return false
  if (element instanceof HTMLAnchorElement && (element.origin !== location.origin || element.target || element.hash))
    return false
  // A date is typed, which takes one step.
  if (element.matches('button') && dateFieldAt(element)) return false
  // A handle for dragging lets clicks through.
  if (element.matches('button') && getComputedStyle(element).pointerEvents === 'none') return false
  // A drop zone has a button for the keyboard alone, inside a box that hides it.
  const box = (element.closest('label') ?? element.closest('[style*="clip"]') ?? element).getBoundingClientRect()
  return (
    box.width > 1 && box.height > 1 && element.checkVisibility({ visibilityProperty: true }) && !isCovered(element, box)
  )
}

/** A click would wait for a notice to go, and that takes time which only steps let pass. */
function isCovered(element: Element, { x, y, width, height }: DOMRect): boolean {
  const notices = document.querySelector('[aria-live]:has(> [data-kind])')
  if (!notices || notices.contains(element)) return false
  const { left, right, top, bottom } = notices.getBoundingClientRect()
  const [middle, level] = [x + width / 2, y + height / 2]
  return middle > left && middle < right && level > top && level < bottom
}

function areaOf(element: Element): Control['area'] {
  if (element.closest('[data-trigger]')) return 'popup'
  if (element.closest(DIALOG)) return 'dialog'
  return element.closest('main') ? 'page' : 'shell'
}

function likenessOf(element: Element, role: string, name: string): string {
  const around = element.closest(DIALOG)
  const dialog = around ? firstWords(roughName(around), 1) : ''
  const cell = element.closest<HTMLTableCellElement>('td, th')
  const row = element.closest(ROW)
  if (cell && !row) return `${dialog} heading ${role}`
  if (cell && element.matches('[type="radio"]')) return `${dialog} row ${cell.cellIndex} choice`
  if (element.matches('[role="option"], [type="radio"]')) return `${dialog} ${groupOf(element)}`
  // What a search box offers differs only in where it leads.
  if (role === 'menuitem' && around?.querySelector('input')) return `${dialog} hit`
  if (element.matches(CHOOSER)) return `${dialog} list ${cell ? cell.cellIndex : name.split(' ').at(-1)}`
  if (role === 'switch' && !cell)
    return `${dialog} switch of ${firstWords(element.closest('section')?.textContent ?? '', 2)}`
  // Setting a star and taking it away are two calls.
  if (element.ariaPressed) return `${dialog} toggle ${element.ariaPressed}`
  if (row) {
    const isVerb = role === 'button' && !tidy(row.textContent).startsWith(name.replace(/:.*/, ''))
    return `${dialog} row ${cell?.cellIndex ?? ''} ${role} ${isVerb ? firstWords(name, 1) : ''}`
  }
  if (role === 'checkbox') return `${dialog} ${groupOf(element) ?? firstWords(name, 2)}`
  // Each step of a wizard has its own Next.
  const step = element.matches('[type="submit"]') ? element.closest('form')?.querySelector('h2')?.textContent : ''
  // A second word in capitals is the name of a record, as in 'Download Annual report'.
  const words = firstWords(name.replace(/.*: (?=user menu)/, ''), 2).replace(/ \p{Lu}.*/u, '')
  return `${dialog} ${role} ${words} ${step ?? ''}`
}

function stateOf(element: Element): string {
  const row = element.closest(ROW)
  const badges = [...(row?.querySelectorAll('[data-badge]') ?? [])].map(({ textContent }) => firstWords(textContent, 1))
  const gaps = [...(row?.children ?? [])].flatMap((cell, index) => (tidy(cell.textContent) === '–' ? index : []))
  return [...new Set(badges), ...gaps, ...(element.matches('[role="switch"]:checked') ? ['on'] : [])].join(' ')
}

function groupOf(element: Element): string | undefined {
  const group = element.matches('[role="option"], [type="radio"], [type="checkbox"]') && element.closest(CHOICES)
  return group ? `choice of ${firstWords(roughName(group), 3)}` : undefined
}

const chooserFor = (element: Element): Element | null =>
  element.matches('[aria-haspopup="listbox"]')
    ? (element.closest('[role="group"]')?.querySelector(':scope > [role="combobox"]') ?? element)
    : null

function isSet(element: Element, kind: Control['kind']): boolean {
  const field = chooserFor(element) ?? element
  if (kind === 'date' || field.matches('button')) return !field.querySelector('[data-placeholder]')
  if (groupOf(element)) return Boolean(element.closest(CHOICES)?.querySelector(CHOSEN))
  if (kind === 'file') return false
  return field.matches(TEXT_FIELD) ? (field as HTMLInputElement).value !== '' : field.matches(CHOSEN)
}

/** The button that sends the element's form, the last one of its dialog, or the Save of a card that is no form. */
function submitFor(element: Element): HTMLElement | undefined {
  const form = element.closest(`form, ${DIALOG}`)
  if (areaOf(element) === 'popup') return undefined
  if (!form) {
    const buttons = element.closest('section')?.querySelectorAll<HTMLElement>('button:not(form *)')
    return [...(buttons ?? [])].find(({ textContent }) => /^Save\b/.test(textContent))
  }
  const buttons = [...form.querySelectorAll('button')]
  return buttons.findLast(({ type }) => type === 'submit') ?? (form.matches(DIALOG) ? buttons.at(-1) : undefined)
}

export function survey(): Survey {
  const candidates = document.querySelectorAll<HTMLElement>('a[href], button, input, textarea, [role]')
  const found = [...candidates].flatMap((element) => {
    const kind = kindOf(element)
    return kind && isUsable(element) ? { element, kind } : []
  })
  surveyed = found.map(({ element }) => element)
  const controls = found.map(({ element, kind }): Control => {
    const role = kind === 'click' ? (getRole(element) ?? '') : kind
    const [name, submit, chooser] = [roughName(element), submitFor(element), chooserFor(element)]
    return {
      kind,
      role,
      name,
      likeness: likenessOf(element, role, name),
      state: stateOf(element),
      isInRow: element.closest(ROW) !== null,
      area: areaOf(element),
      href: element instanceof HTMLAnchorElement ? element.pathname + element.search : undefined,
      submit: submit && surveyed.indexOf(submit),
      group: groupOf(element),
      isSet: isSet(element, kind),
      isChosen: role !== 'checkbox' && role !== 'switch' && element.matches(CHOSEN),
      isInvalid: element.closest('[aria-invalid="true"], [data-invalid]') !== null,
      opensList: chooser !== null,
      hints: ['type', 'autocomplete', 'inputmode', 'accept'].map((hint) => element.getAttribute(hint) ?? '').join(' '),
    }
  })
  return { controls, canGoBack: navigation.canGoBack }
}

export function stepFor(index: number, value: string): Step | undefined {
  const element = surveyed[index]
  const kind = element?.isConnected && kindOf(element)
  if (!element || !kind) return undefined
  if (kind === 'file') return { upload: [value], content: 'clean', ...uploadScope(element) }
  if (kind === 'click') {
    const step = clickOn(element)
    // With its role, a replay searches once instead of once for each role.
    return step && { ...step, role: CLICKABLE_ROLES.find((role) => role === getRole(element)) }
  }
  const { label, ...scope } = fieldNamed(element) ?? {}
  return label ? { fill: label, with: value, ...scope } : undefined
}
