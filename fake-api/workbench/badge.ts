import { sessionStorageKey } from '../../client/contract/stored-session'
import { scriptLiteral } from '../markup'

export const BADGE_PATH = '/__workbench/badge'

export interface BadgeState {
  sandbox: string
  /** Faults, scanner and clock, in words. */
  conditions: string[]
  consoleUrl: string
  poolClientId: string
}

// The tab is as narrow as the page's gutter, so that it covers no control.
const STYLE = `
aside { position: fixed; top: 50%; right: 0; z-index: 700; translate: 0 -50%; font: 12px/1.4 system-ui, sans-serif }
a { display: flex; align-items: center; border-radius: 6px 0 0 6px; background: #4b3a8f; color: white; text-decoration: none }
a.faulty { background: #9a3412 }
a:focus-visible { outline: 2px solid #14213a; outline-offset: 1px }
b { padding-inline: 10px; font-size: 11px; font-weight: 600; line-height: 24px; white-space: nowrap; writing-mode: vertical-rl }
span { display: none; width: max-content; max-width: 260px; max-height: 60vh; overflow: hidden; padding: 12px; white-space: pre-line; overflow-wrap: anywhere }
a:hover span, a:focus-visible span { display: block }
@media (max-width: 800px) { b { font-size: 10px; line-height: 14px } }
@media print { aside { display: none } }`

/**
 * The script that draws the badge and tells the workbench where the tab is, for reproduction files. The shadow root is
 * closed, so that a test of the portal finds none of the badge's text or roles.
 */
export function badgeScript(sandboxKey: string): string {
  return `addEventListener('DOMContentLoaded', () => {
  const host = document.createElement('workbench-badge')
  const root = host.attachShadow({ mode: 'closed' })
  root.innerHTML = ${scriptLiteral(`<style>${STYLE}</style><aside aria-label="Workbench"><a target="workbench-console"><span></span><b></b></a></aside>`)}
  const link = root.querySelector('a')
  let state, reported, askedAt = 0

  function email() {
    try {
      const { idToken } = JSON.parse(localStorage[${scriptLiteral(sessionStorageKey(''))} + state.poolClientId])
      return JSON.parse(atob(idToken.split('.')[1].replaceAll('-', '+').replaceAll('_', '/'))).email
    } catch {}
  }

  async function update() {
    const place = state && JSON.stringify({ as: email(), to: location.pathname + location.search })
    if (place === reported && (document.hidden || performance.now() - askedAt < 3000) && askedAt) return
    const report = place === reported ? {} : { method: 'PUT', body: place, headers: { 'Content-Type': 'application/json' } }
    reported = place
    askedAt = performance.now()
    const reply = await fetch('${BADGE_PATH}/' + sessionStorage[${scriptLiteral(sandboxKey)}], report)
    if (!reply.ok) return
    state = await reply.json()
    const { sandbox, conditions, consoleUrl } = state
    link.href = consoleUrl
    link.className = conditions.length ? 'faulty' : ''
    root.querySelector('b').textContent = 'Workbench · ' + sandbox.slice(0, 7) + (conditions.length ? ' · ' + conditions.length + ' active' : '')
    root.querySelector('span').textContent = ['Sandbox ' + sandbox, ...(conditions.length ? conditions : ['No faults']), 'Open the console'].join('\\n')
    if (!host.isConnected) document.body.append(host)
  }
  // While the workbench is down, the badge stays as it is.
  setInterval(() => update().catch(() => {}), 250)
})`
}
