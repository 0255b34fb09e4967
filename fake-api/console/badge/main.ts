import type { StoredSession } from '../../../client/contract/stored-session'
import type { Place } from '../../workbench/control/schemas'
import css from './badge.css?raw'
import { BADGE_PATH, type BadgeState, type LiveSandbox, TAB_SANDBOX_KEY } from '../../workbench/portal/badge-protocol'
import { badge, goneDialog } from './views'

// Runs in the portal's page. It draws the badge, and tells the workbench where the tab is, for reproduction files.

const WATCH_MS = 250
const REFRESH_MS = 3000

const id = sessionStorage.getItem(TAB_SANDBOX_KEY) ?? ''
const host = document.createElement('workbench-badge')
// Closed, so that a test of the portal finds none of the badge's text or roles.
const root = host.attachShadow({ mode: 'closed' })
const style = Object.assign(document.createElement('style'), { textContent: css })

let state: BadgeState | undefined
let reportedPlace: string | undefined
let askedAt = -Infinity

function signedInEmail({ sessionKey }: LiveSandbox): string | undefined {
  try {
    const { idToken } = JSON.parse(localStorage.getItem(sessionKey) ?? '') as StoredSession
    const claims = (idToken.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/')
    return (JSON.parse(atob(claims)) as { email: string }).email
  } catch {
    return undefined
  }
}

function placeIn(sandbox: LiveSandbox): Place {
  return { as: signedInEmail(sandbox), to: location.pathname + location.search }
}

function show(next: BadgeState): void {
  // Drawing it again would take the focus from its link.
  if (JSON.stringify(next) === JSON.stringify(state)) return
  state = next
  if (!host.isConnected) document.body.append(host)
  root.replaceChildren(style, badge(id, next))
  if ('home' in next) root.appendChild(goneDialog(id, next)).showModal()
}

async function update(): Promise<void> {
  if (state && 'home' in state) return
  const place = state && JSON.stringify(placeIn(state))
  const hasMoved = place !== reportedPlace
  const isDue = performance.now() - askedAt >= REFRESH_MS && !(state && document.hidden)
  if (!hasMoved && !isDue) return
  reportedPlace = place
  askedAt = performance.now()
  const report = { method: 'PUT', body: place, headers: { 'Content-Type': 'application/json' } }
  // While the workbench is down, the badge stays as it is.
  const reply = await fetch(`${BADGE_PATH}/${id}`, hasMoved ? report : {}).catch(() => undefined)
  if (reply?.ok) show((await reply.json()) as BadgeState)
}

// Of several tabs in one sandbox, the one that was looked at last is the one to export.
addEventListener('focus', () => (reportedPlace = undefined))
addEventListener('DOMContentLoaded', () => setInterval(() => void update(), WATCH_MS))
