import { isWorkUnderWay } from '~portal/lib/activity'
import { session, storageKey } from './session'
import { signOutWith } from './sign-out'

const TICK_MS = 500
const LONGEST_WARNING_MS = 60_000
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'input', 'click']

const key = (): string => storageKey('active-at')

/** In storage, so that every tab counts, and so does the time that the browser was closed. */
export function markActive(): void {
  localStorage.setItem(key(), String(Date.now()))
}

function idleMs(): number {
  const current = session.get()
  // A sign-in from before the limit was set starts counting now.
  if (!localStorage.getItem(key())) markActive()
  const signedInAt = current?.claims.auth_time ? (current.claims.auth_time + current.clockDriftSeconds) * 1000 : 0
  return Date.now() - Math.max(Number(localStorage.getItem(key())), signedInAt)
}

/** Signs out at the limit. `onWarning` gets the seconds left during the warning, and otherwise undefined. */
export function watchIdleTime(limitMs: number, onWarning: (seconds: number | undefined) => void): () => void {
  const warnAfterMs = limitMs - Math.min(LONGEST_WARNING_MS, limitMs / 2)
  function check(): void {
    if (isWorkUnderWay()) markActive()
    const idle = idleMs()
    if (idle >= limitMs) signOutWith({ how: 'idle' })
    else onWarning(idle >= warnAfterMs ? Math.ceil((limitMs - idle) / 1000) : undefined)
  }
  function onInput(): void {
    const idle = idleMs()
    // The warning wants an answer, and the first touch after a computer's sleep must not undo the time that passed.
    if (idle >= warnAfterMs) check()
    else if (idle >= TICK_MS) markActive()
  }
  const listening = new AbortController()
  for (const type of SIGNS_OF_LIFE)
    window.addEventListener(type, onInput, { capture: true, passive: true, signal: listening.signal })
  const timer = setInterval(check, TICK_MS)
  check()
  return () => {
    listening.abort()
    clearInterval(timer)
  }
}
