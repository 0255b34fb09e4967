// The page's longer timers run only when they are told to. So a step has the same effect on a busy machine as on an
// idle one, and nobody waits for a scan or a notice.

/** A shorter timer runs by itself, and counts as work under way. */
const SHORT_MS = 100
/** A quicker interval only keeps watch, and runs by itself too. */
const SHORT_INTERVAL_MS = 1000
const NEVER_MS = 2 ** 31 - 1
/** A page that never stops changing must not stop its observer. */
const MAX_FRAMES = 60

interface Timer {
  dueAt: number
  everyMs?: number
  run: () => void
}

type Start = (handler: (...args: unknown[]) => void, ms?: number, ...args: unknown[]) => number

const start: Start = window.setTimeout.bind(window)
const repeat: Start = window.setInterval.bind(window)
const nextFrame = window.requestAnimationFrame.bind(window)
const whenIdle = window.requestIdleCallback.bind(window)
const stop = window.clearTimeout.bind(window)
const stopRepeating = window.clearInterval.bind(window)

const waiting = new Map<number, Timer>()
const running = new Set<number>()
let now = 0
let hasChanged = false

function keep(run: () => void, ms: number, everyMs?: number): number {
  const id = start(() => undefined, NEVER_MS)
  waiting.set(id, { dueAt: now + ms, everyMs, run })
  return id
}

const setTimeout: Start = (handler, ms = 0, ...args) => {
  if (ms > SHORT_MS) return keep(() => handler(...args), ms)
  const id: number = start(() => {
    running.delete(id)
    hasChanged = true
    handler(...args)
  }, ms)
  running.add(id)
  return id
}

const setInterval: Start = (handler, ms = 0, ...args) =>
  ms < SHORT_INTERVAL_MS ? repeat(handler, ms, ...args) : keep(() => handler(...args), ms, ms)

function clearTimeout(id: number): void {
  running.delete(id)
  waiting.delete(id)
  stop(id)
}

export function takeOverTimers(): void {
  const clearInterval = (id: number): void => (waiting.has(id) ? clearTimeout(id) : stopRepeating(id))
  Object.assign(window, { setTimeout, setInterval, clearTimeout, clearInterval })
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController()
    keep(() => controller.abort(new DOMException('signal timed out', 'TimeoutError')), ms)
    return controller.signal
  }
  new MutationObserver(() => (hasChanged = true)).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
  })
}

/** Resolves after a frame in which nothing changed, once the page has no work left. */
export async function drawn(): Promise<void> {
  for (let frame = 0; frame < MAX_FRAMES; frame++) {
    hasChanged = false
    await new Promise((resolve) => nextFrame(() => whenIdle(resolve, { timeout: 2000 })))
    if (!hasChanged && running.size === 0) return
  }
}

/** Returns what is left of `ms` after the next timer, or undefined if none was due. */
export function runNextTimer(ms: number): number | undefined {
  const until = now + ms
  const [next] = [...waiting].filter(([, { dueAt }]) => dueAt <= until).sort(([, a], [, b]) => a.dueAt - b.dueAt)
  now = next?.[1].dueAt ?? until
  if (!next) return undefined
  const [id, timer] = next
  if (timer.everyMs) timer.dueAt += timer.everyMs
  else clearTimeout(id)
  // In a task of its own, so that what it throws is the page's uncaught error.
  setTimeout(timer.run)
  return until - now
}
