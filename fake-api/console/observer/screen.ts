import type { Data, Screen, Told } from '~workbench/protocol/observer'
import { tidy } from '../recorder/page/naming'
import { DIALOG } from './controls'

const NOTICE = '[aria-live] > [data-kind]'
const SLIP = /\b(undefined|NaN|Invalid Date)\b|\[object Object\]/
/** Input, and what the page says of the last action, need not outlast a reload. */
const PASSING = `form, section:has([type="file"]), [role="group"]:has(input):not(:has(table)),
  button:not(tbody *), svg, [role="alert"], [role="status"]`
const RECORD = 'tbody tr, li, dd'

const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)]
const textOf = (selector: string): string => all(selector)[0]?.innerText ?? ''
const isFailedLoad = (alert: Element): boolean => tidy(alert.lastElementChild?.textContent ?? '') === 'Try again'

function textNodes(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  const nodes: Text[] = []
  while (walker.nextNode()) nodes.push(walker.currentNode as Text)
  return nodes
}

const reported = new WeakMap<Element, string>()

function newNotices(): Told[] {
  return all(`${NOTICE}, [role="alert"]`).flatMap((element): Told[] => {
    const text = tidy(element.innerText)
    if (reported.get(element) === text) return []
    reported.set(element, text)
    if (element.dataset.kind === 'success') return [{ kind: 'success', text }]
    return [{ kind: element.matches('[role="alert"]') && !isFailedLoad(element) ? 'failure' : 'other', text }]
  })
}

const TALLIES = { success: /(\d+) (?:sent|published)\b/, failure: /(\d+) failed\b/ }

/** A batch has no notices. It counts its rows, as in '2 sent, 1 failed'. */
function newTallies(): Told[] {
  return all('main span[role="status"]').flatMap((element) => {
    const [text, before = ''] = [tidy(element.innerText), reported.get(element)]
    reported.set(element, text)
    return (['success', 'failure'] as const).flatMap((kind) => {
      const countIn = (some: string): number => Number(TALLIES[kind].exec(some)?.[1] ?? 0)
      return countIn(text) > countIn(before) ? { kind, text } : []
    })
  })
}

export const newMessages = (): Told[] => [...newNotices(), ...newTallies()]

function slipIn(text: string): Screen['slip'] {
  const node = SLIP.test(text) ? textNodes(document.body).find(({ data }) => SLIP.test(data)) : undefined
  const element =
    node?.parentElement ??
    all('[aria-label], input, textarea').find((some) => SLIP.test(`${some.ariaLabel} ${valueOf(some)}`))
  if (!element) return undefined
  const words = node ? element.textContent : `${element.ariaLabel ?? ''} ${valueOf(element)}`
  return { text: tidy(words).slice(0, 120), isInShell: !element.closest('main, [role="dialog"]') }
}

function valueOf(element: Element): string {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement ? element.value : ''
}

export function screen(): Screen {
  const text = textOf('body')
  return {
    address: location.pathname + location.search,
    text,
    header: textOf('header:not(main *)'),
    main: textOf('main'),
    heading: textOf('main h1'),
    dialog: all(DIALOG).at(-1)?.innerText ?? '',
    records: all(`main :is(${RECORD})`).map(({ textContent }) => tidy(textContent)),
    links: all('a[href^="/"]').map((link) => link.getAttribute('href') ?? ''),
    slip: slipIn(text),
    hasFailedLoad: all('[role="alert"]').some(isFailedLoad) || /could not be (read|loaded)/.test(text),
  }
}

/** These show what is stored. A radio button outside a record only chooses what to look at. */
const SWITCH = `[role="switch"], [aria-pressed], :is(${RECORD}) [type="radio"]`
const CHOSEN = '[type="radio"]:checked, [aria-selected="true"], [aria-current], [aria-sort]'
const SHELL = ':is(header, nav):not(main *) :is(a, button)'
const OPENED = '[aria-expanded="true"], details[open] > summary'
const FIELD = 'select, input:not([type="radio"], [type="checkbox"], [type="file"])'

const labelOf = (element: Element): string => tidy((element.closest('label') ?? element).textContent)

function sectionOf(element: Element): string {
  const heading = element.closest('section[aria-labelledby]')?.getAttribute('aria-labelledby')
  return tidy(document.getElementById(heading ?? '')?.textContent ?? '')
}

function viewChosen(): string {
  // A tab's count is data, and no part of the choice.
  const choices = all(`main :is(:is(${CHOSEN}):not(tbody *, ${SWITCH}), ${OPENED}):not(form *)`).map(
    (choice) => `${labelOf(choice).replace(/[\d,]/g, '')} ${choice.ariaSort ?? ''}`,
  )
  const values = all(`main :is(${FIELD}):not(form *, tbody *)`).map((field) => (field as HTMLInputElement).value)
  const charts = all('main [aria-label^="Show as"]').map(({ ariaLabel }) => ariaLabel)
  // A form that can be cancelled stands in place of what it edits.
  const editing = all('main form button')
    .map(labelOf)
    .filter((label) => label === 'Cancel')
  return [...choices, ...values, ...charts, ...editing].filter(Boolean).join('|')
}

export function data(): Data {
  const texts = new Map<Element, string>()
  for (const { parentElement: parent, data: words } of all('main').flatMap(textNodes)) {
    if (!parent?.checkVisibility() || parent.closest(PASSING)) continue
    const line = parent.closest(RECORD) ?? parent
    texts.set(line, tidy(`${texts.get(line) ?? ''} ${words}`))
  }
  for (const input of all(`main :is(${SWITCH}):not(form *)`)) {
    const record = input.closest(RECORD)
    const state = input.matches(':checked, [aria-pressed="true"]') ? 'on' : 'off'
    texts.set(input, tidy(`${(record && texts.get(record)) ?? ''} ${input.ariaLabel ?? labelOf(input)}: ${state}`))
  }
  // The menu has counts, and the header has the names of the user and the account.
  for (const control of all(SHELL)) texts.set(control, tidy(control.textContent))
  for (const picture of all(':is(main, header) img[src^="data:"]:not(form *)'))
    texts.set(picture, `A picture of ${picture.getAttribute('src')?.length} characters`)
  const lines = [...texts].map(([line, text]) => ({
    text,
    section: sectionOf(line),
    isRecord: line.matches(`${RECORD}, ${SWITCH}`),
  }))
  return { lines: lines.filter(({ text }) => text), view: viewChosen() }
}
