import { computeAccessibleName, getRole } from 'dom-accessibility-api'
import { WRITTEN_DATE } from '~workbench/protocol/recorder'
import { CLICKABLE_ROLES, DAY_SEGMENT, DIALOG_ROLES, REGION_ROLES, SELECT } from '~workbench/protocol/scenario/locator'
import type { Scope, Step } from '~workbench/protocol/scenario/schema'

// The scenario runner's search, backwards: from an element to the fewest words that find only that one.

const ROW_ROLES = ['row', 'listitem']
const MAX_ROW_TEXT = 80

export const tidy = (text: string | null): string => (text ?? '').replace(/\s+/g, ' ').trim()
const nameOf = (element: Element): string => tidy(computeAccessibleName(element))
const hasRole = (element: Element, roles: readonly string[]): boolean => roles.includes(getRole(element) ?? '')
const isReachable = (element: Element): boolean => !element.closest('[inert]')
const isExposed = (element: Element): boolean =>
  !element.closest('[aria-hidden="true"]') && element.checkVisibility({ visibilityProperty: true })

function ancestorsOf(element: Element): Element[] {
  const { parentElement: parent } = element
  return parent ? [parent, ...ancestorsOf(parent)] : []
}

const namesAround = (element: Element, roles: readonly string[]): string[] =>
  ancestorsOf(element)
    .filter((ancestor) => hasRole(ancestor, roles))
    .map(nameOf)
    .filter(Boolean)

const rowsAround = (element: Element): Element[] => ancestorsOf(element).filter((row) => hasRole(row, ROW_ROLES))

/** The pieces of text by which a person would tell this element's row from the others, on any day. */
function rowTexts(element: Element): string[] {
  const [row] = rowsAround(element)
  if (!row) return []
  const walker = document.createTreeWalker(row, NodeFilter.SHOW_TEXT)
  const texts = []
  while (walker.nextNode()) texts.push(tidy(walker.currentNode.textContent))
  return texts.filter((text) => /\p{L}{3}/u.test(text) && text.search(WRITTEN_DATE) < 0 && text.length <= MAX_ROW_TEXT)
}

function isWithin(element: Element, { dialog, region, row }: Scope): boolean {
  return (
    (!dialog || namesAround(element, DIALOG_ROLES).includes(dialog)) &&
    (!region || namesAround(element, REGION_ROLES).includes(region)) &&
    (!row || rowsAround(element).some(({ textContent }) => tidy(textContent).includes(row)))
  )
}

/** `rivals` are all that go by the element's name, itself among them, in the page's order. */
function scopeAmong(element: Element, rivals: Element[]): Scope {
  // A dialog is always named: a replay then waits for it, rather than take what lies behind it.
  const [dialog] = namesAround(element, DIALOG_ROLES)
  const outer = dialog ? { dialog } : {}
  const regions = namesAround(element, REGION_ROLES).map((region) => ({ region }))
  const rows = rowTexts(element).map((row) => ({ row }))
  const inRegions = rows.slice(0, 1).flatMap((row) => regions.map((region) => ({ ...region, ...row })))
  const scopes = [{}, ...rows, ...regions, ...inRegions].map((scope) => ({ ...outer, ...scope }))
  const left = (scope: Scope): Element[] => rivals.filter((rival) => isReachable(rival) && isWithin(rival, scope))
  return scopes.find((scope) => left(scope).length <= 1) ?? { ...outer, nth: left(outer).indexOf(element) + 1 }
}

const all = (selector: string): Element[] => [...document.body.querySelectorAll(selector)]

/** The control that a click on this element works. A checkbox, radio or switch is hidden inside its label. */
export function controlAt(element: Element): Element | undefined {
  const label = element.closest('label')?.control
  return [element, ...ancestorsOf(element), ...(label ? [label] : [])].find((some) => hasRole(some, CLICKABLE_ROLES))
}

export function clickOn(control: Element): Step | undefined {
  const click = nameOf(control)
  if (!click || !isExposed(control)) return undefined
  const rivals = all('a, button, input, summary, [role]').filter(
    (some) => hasRole(some, CLICKABLE_ROLES) && isReachable(some) && isExposed(some) && nameOf(some) === click,
  )
  const role = CLICKABLE_ROLES.find((some) => some === getRole(control))
  const alike = rivals.filter((rival) => getRole(rival) === role)
  return { click, ...(alike.length < rivals.length && { role }), ...scopeAmong(control, alike) }
}

export function dateFieldAt(element: Element): Element | undefined {
  const group = element.closest('[role="group"]')
  return group?.querySelector(DAY_SEGMENT)?.closest('[role="group"]') === group ? (group ?? undefined) : undefined
}

export type Labelled = Scope & { label: string }

function labelled(element: Element, rivals: Element[], labelOf = nameOf): Labelled | undefined {
  const label = labelOf(element)
  const namesakes = rivals.filter((rival) => labelOf(rival) === label)
  return label ? { label, ...scopeAmong(element, namesakes) } : undefined
}

export function fieldNamed(field: Element): Labelled | undefined {
  const fields = all('input:not([type="hidden"]), textarea, [role="group"]')
  return labelled(
    field,
    fields.filter((some) => some.matches('input, textarea') || dateFieldAt(some) === some),
  )
}

export const CHOOSER = `[role="combobox"], ${SELECT}`

/** A select's name starts with its value, which is inside it. */
function chooserLabel(chooser: Element): string {
  const labels = (chooser.getAttribute('aria-labelledby') ?? '').split(' ').map((id) => document.getElementById(id))
  const outside = labels.filter((label) => label && !chooser.contains(label))
  return tidy(outside.map((label) => label?.textContent).join(' ')) || nameOf(chooser)
}

export function chooserNamed(chooser: Element): Labelled | undefined {
  return labelled(chooser, all(CHOOSER).filter(isExposed), chooserLabel)
}

/** Without the detail that may follow it, unless another option would then fit as well. */
export function optionName(option: Element): string {
  const labelOf = (some: Element): string => tidy(some.firstChild?.textContent ?? '')
  const [label, name] = [labelOf(option), nameOf(option)]
  const options = [...(option.closest('[role="listbox"]')?.querySelectorAll('[role="option"]') ?? [])]
  const first = options.find((some) => `${nameOf(some)} `.startsWith(`${label} `))
  return label && first === option ? label : name
}

export function uploadScope(input: Element): Scope {
  return scopeAmong(input, all('input[type="file"]'))
}

/** Only a text that the page has several times is tied to its place. */
export function sightOf(element: Element, text: string): Step {
  const [dialog] = namesAround(element, DIALOG_ROLES)
  const [region] = tidy(document.body.textContent).split(text).length > 2 ? namesAround(element, REGION_ROLES) : []
  return { see: text, ...(dialog ? { dialog } : region && { region }) }
}
