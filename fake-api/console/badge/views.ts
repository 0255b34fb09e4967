import type { BadgeState, GoneSandbox, LiveSandbox } from '~workbench/protocol/badge'

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties)
  node.append(...children)
  return node
}

const shortId = (id: string): string => id.slice(0, 7)
export const CONSOLE_TAB = 'workbench-console'

function recordButton({ recorder }: LiveSandbox, record: () => Promise<void>): HTMLButtonElement {
  const onclick = (): Promise<void> =>
    record().catch((error: Error) => alert(`Recording did not start. ${error.message}`))
  const title = 'Reloads the page, and records what you do as a scenario'
  return element('button', { className: 'tab', title, onclick }, recorder ? 'Record more' : 'Record')
}

const heldLines = ({ heldCalls }: LiveSandbox): string[] =>
  heldCalls > 0 ? [`${heldCalls} held, for you to release in the console`] : []

function statusOf({ hasRealData, conditions, heldCalls }: LiveSandbox): string {
  const parts = [
    hasRealData && 'Real data',
    conditions.length && `${conditions.length} active`,
    heldCalls && `${heldCalls} held`,
  ]
  return parts.filter(Boolean).join(' · ')
}

export function badge(id: string, state: BadgeState, record: () => Promise<void>): HTMLElement {
  const conditions = 'home' in state ? ['It is gone'] : [...heldLines(state), ...state.conditions]
  const status = 'home' in state ? 'gone' : statusOf(state)
  const isFaulty = conditions.length > 0
  const lines = (isFaulty ? conditions : ['No faults']).map((line) => element('li', {}, line))
  const panel = element(
    'div',
    { className: 'panel' },
    element('b', {}, `Sandbox ${id}`),
    element('ul', {}, ...lines),
    element('u', {}, 'Open the console'),
  )
  const title = `Workbench · ${shortId(id)}${isFaulty ? ` · ${status}` : ''}`
  const link = element(
    'a',
    { href: state.consoleUrl, target: CONSOLE_TAB, className: isFaulty ? 'faulty' : '' },
    panel,
    element('span', { className: 'tab' }, title),
  )
  const buttons =
    'home' in state || state.recorder?.isOn || state.recorder?.isClosed ? [] : [recordButton(state, record)]
  return element('aside', { ariaLabel: 'Workbench' }, link, ...buttons)
}

export function goneDialog(id: string, { consoleUrl, home }: GoneSandbox): HTMLDialogElement {
  const title = `Sandbox ${shortId(id)} is gone`
  return element(
    'dialog',
    { ariaLabel: title },
    element('h2', {}, title),
    element('p', {}, 'It was deleted, it expired, or the workbench was restarted. Calls from this tab now fail.'),
    element('a', { href: home.portalUrl }, `Continue in sandbox ${shortId(home.id)}`),
    element('a', { href: consoleUrl, target: CONSOLE_TAB }, 'Open the console'),
  )
}
