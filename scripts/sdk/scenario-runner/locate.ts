import type { Locator, Page } from '@playwright/test'
import { CLICKABLE_ROLES, DAY_SEGMENT, DIALOG_ROLES, REGION_ROLES, SELECT } from '~workbench/protocol/scenario/locator'
import type { Scope } from '~workbench/protocol/scenario/schema'

type Role = Parameters<Page['getByRole']>[0]

/** A text in which `*` stands for anything, as the source of a regular expression. */
export function pattern(text: string): string {
  return text
    .replace(/[.+?^${}()|[\]\\/]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
    .replaceAll('*', '.*')
}

export const whole = (text: string): RegExp => new RegExp(`^\\s*${pattern(text)}\\s*$`, 's')
export const part = (text: string): RegExp => new RegExp(pattern(text), 's')

function byRoles(root: Locator, roles: readonly Role[], name: string): Locator {
  return roles.map((role) => root.getByRole(role, { name: whole(name) })).reduce((all, next) => all.or(next))
}

export function within(page: Page, { dialog, region, row }: Scope): Locator {
  let root = page.locator('body')
  if (dialog) root = byRoles(root, DIALOG_ROLES, dialog)
  if (region) root = byRoles(root, REGION_ROLES, region)
  if (row)
    root = root
      .getByRole('row')
      .or(root.getByRole('listitem'))
      .filter({ hasText: part(row) })
  return root
}

/** A list of suggestions closes when the page scrolls, so a click must not have to. It runs in the page, and counts. */
function centreLists(elements: Element[]): number {
  for (const element of elements) if (element.ariaHasPopup === 'listbox') element.scrollIntoView({ block: 'center' })
  return elements.length
}

/** What lies behind an open dialog does not count. Several matches are an error, unless the step says which. */
export async function single(
  matches: Locator,
  { first, nth = first ? 1 : undefined }: Scope,
  isAtRest = false,
): Promise<Locator> {
  const reachable = matches.and(matches.page().locator(':not([inert] *)'))
  const target = nth ? reachable.nth(nth - 1) : reachable
  if (!isAtRest) await target.waitFor({ state: 'attached' })
  else if ((await target.evaluateAll(centreLists)) === 0) throw new Error('The page has no such control.')
  return target
}

export function clickable(root: Locator, name: string, role?: Role): Locator {
  return byRoles(root, role ? [role] : CLICKABLE_ROLES, name)
}

export function field(root: Locator, label: string): Locator {
  const page = root.page()
  const textBox = root.getByLabel(whole(label)).and(page.locator('input, textarea'))
  const date = root.getByRole('group', { name: whole(label) }).filter({ has: page.locator(DAY_SEGMENT) })
  return textBox.or(date)
}

/** A select's name is its value followed by its label. */
export function chooser(root: Locator, label: string): Locator {
  const select = root
    .getByRole('button', { name: new RegExp(`(^|\\s)${pattern(label)}$`) })
    .and(root.page().locator(SELECT))
  const named = { name: whole(label) }
  return root.getByRole('combobox', named).or(root.getByRole('radiogroup', named)).or(select)
}
