import type { Data, Screen, Told } from '~workbench/protocol/observer'
import { tidy } from '../recorder/page/naming'

const NOTICE = '[aria-live] > [data-kind]'
const SLIP = /\b(undefined|NaN|Invalid Date)\b|\[object Object\]/
/** Input, and what the page says of the last action, need not outlast a reload. */
const PASSING = 'form, button:not(td *), svg, [role="alert"], [role="status"], [role="group"]:has(input)'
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

export function newMessages(): Told[] {
  return all(`${NOTICE}, [role="alert"]`).flatMap((element): Told[] => {
    const text = tidy(element.innerText)
    if (reported.get(element) === text) return []
    reported.set(element, text)
    if (element.dataset.kind === 'success') return [{ kind: 'success', text }]
    return [{ kind: element.matches('[role="alert"]') && !isFailedLoad(element) ? 'failure' : 'other', text }]
  })
}

function slipIn(text: string): Screen['slip'] {
  const node = SLIP.test(text) ? textNodes(document.body).find(({ data }) => SLIP.test(data)) : undefined
  const element =
    node?.parentElement ??
    all('[aria-label], input, textarea').find((some) => SLIP.test(`${some.ariaLabel} ${valueOf(some)}`))
  if (!element) return undefined
  const words = node ? element.textContent : `${element.ariaLabel ?? ''} ${valueOf(element)}`
  return { text: tidy(words).slice(0, 120), element: `${element.localName}.${element.getAttribute('class')}` }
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
    slip: slipIn(text),
    hasFailedLoad: all('[role="alert"]').some(isFailedLoad),
  }
}

export function data(): Data {
  const texts = new Map<Element, string>()
  for (const { parentElement: parent, data: words } of all('main').flatMap(textNodes)) {
    if (!parent?.checkVisibility() || parent.closest(PASSING)) continue
    const line = parent.closest(RECORD) ?? parent
    texts.set(line, tidy(`${texts.get(line) ?? ''} ${words}`))
  }
  const switches = all('main [role="switch"]:not(form *)').map(
    (input) => `${tidy(input.closest('label')?.textContent ?? '')}: ${input.matches(':checked') ? 'on' : 'off'}`,
  )
  const choices = all(
    'main :is(input:not([role="switch"], [type="checkbox"], [type="file"]), select, details, [role="tab"], [aria-expanded="true"], [aria-pressed="true"]:not(td *), [aria-sort], [aria-current]):not(form *)',
  )
  return {
    lines: [...texts.values(), ...switches].filter(Boolean),
    records: [...[...texts].flatMap(([line, text]) => (line.matches(RECORD) && text ? text : [])), ...switches],
    view: choices
      .filter((choice) => !choice.closest('tbody') || choice.matches('[aria-expanded="true"]'))
      .map((choice) => {
        if (choice.matches('[type="radio"], details, [role="tab"]'))
          return choice.matches(':checked, [open], [aria-selected="true"]')
            ? tidy(choice.closest('label, details, [role="tab"]')?.textContent ?? '')
                .replace(/[\d,]/g, '')
                .slice(0, 30)
            : ''
        if (choice instanceof HTMLSelectElement) return choice.value
        return choice instanceof HTMLInputElement ? choice.value : `${choice.ariaSort ?? ''}${tidy(choice.textContent)}`
      })
      .filter(Boolean)
      .join('|'),
  }
}
