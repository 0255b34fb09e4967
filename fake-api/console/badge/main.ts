import type { Place } from '~workbench/protocol/schemas'
import css from './badge.css?raw'
import { BADGE_PATH, type BadgeState, isAhead, type LiveSandbox } from '~workbench/protocol/badge'
import { followRecorder, startRecording } from './recording'
import { bringSignInBack, storedSignIn } from './sign-in'
import { sandboxId as id, stayInSandbox } from './tab'
import { badge, goneDialog } from './views'

// Runs in the portal's page. It draws the badge, and tells the workbench where the tab is, for reproduction files.

const WATCH_MS = 250
const REFRESH_MS = 3000

const host = document.createElement('workbench-badge')
// Closed, so that a test of the portal finds none of the badge's text or roles.
const root = host.attachShadow({ mode: 'closed' })
const style = Object.assign(document.createElement('style'), { textContent: css })

const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve))

let state: BadgeState | undefined
let reportedPlace: string | undefined
let askedAt = -Infinity
let leftAt = -Infinity
/** A page is the same for as long as its path is. It was not there yet when the address was last looked at. */
let page = { path: location.pathname, openedAt: 0, seenAt: 0 }

function pageAgeMs(): number {
  const now = performance.now()
  page = {
    path: location.pathname,
    openedAt: page.path === location.pathname ? page.openedAt : page.seenAt,
    seenAt: now,
  }
  return now - page.openedAt
}

function placeIn(sandbox: LiveSandbox): Place {
  return { as: storedSignIn(sandbox)?.email, to: location.pathname + location.search }
}

/** Undefined while the workbench is down. */
async function ask(report?: Place & { pageAgeMs: number }): Promise<BadgeState | undefined> {
  const sentAt = Date.now()
  const put = { method: 'PUT', body: JSON.stringify(report), headers: { 'Content-Type': 'application/json' } }
  try {
    const reply = await fetch(`${BADGE_PATH}/${id}`, report ? put : {})
    if (!reply.ok) return undefined
    const answer = (await reply.json()) as BadgeState
    if ('home' in answer) return answer
    await bringSignInBack(answer, sentAt)
    await parsed
    await followRecorder(answer, sentAt, () => placeIn(answer))
    return answer
  } catch {
    return undefined
  }
}

function show(next: BadgeState): void {
  const looks = (shown?: BadgeState): string => JSON.stringify({ ...shown, nowMs: undefined })
  // Drawing it again would take the focus from its link.
  if (looks(next) === looks(state)) return
  state = next
  if (!host.isConnected) document.body.append(host)
  root.replaceChildren(style)
  if ('home' in next || !next.isHidden) root.append(badge(id, next, startRecording))
  if ('home' in next) root.appendChild(goneDialog(id, next)).showModal()
}

/** After a restore, or a reset that turned the clock back, all that the page shows is of another time. */
function hasGoneBack(before: LiveSandbox, now: LiveSandbox): boolean {
  return (now.restoredAt ?? 0) > (before.restoredAt ?? 0) || isAhead(before.clockOffsetMs, now.clockOffsetMs)
}

async function update(): Promise<void> {
  if (state && 'home' in state) return
  const place = state && placeIn(state)
  const report = place && { ...place, pageAgeMs: pageAgeMs() }
  const hasMoved = JSON.stringify(place) !== reportedPlace
  const isDue = performance.now() - askedAt >= REFRESH_MS && !(state && document.hidden)
  if (!hasMoved && !isDue) return
  reportedPlace = JSON.stringify(place)
  askedAt = performance.now()
  const next = await ask(hasMoved ? report : undefined)
  if (!next) return
  const isOutdated = state && !('home' in state || 'home' in next) && hasGoneBack(state, next)
  show(next)
  if (isOutdated && performance.now() - leftAt > REFRESH_MS) location.reload()
}

stayInSandbox(Promise.all([ask(), parsed]).then(([answer]) => answer && show(answer)))
// A reload would cancel a navigation that is under way.
addEventListener('beforeunload', () => (leftAt = performance.now()))
// Of several tabs in one sandbox, the one that was looked at last is the one to export.
addEventListener('focus', () => (reportedPlace = undefined))
void parsed.then(() => setInterval(() => void update(), WATCH_MS))
