import type { Place } from '~workbench/protocol/schemas'
import { OPEN_PATH } from '~workbench/protocol/badge'
import type { RecorderSummary } from '~workbench/protocol/recorder'
import type { Report } from '~workbench/protocol/recorder-report'
import { BUSY } from '~workbench/protocol/scenario/locator'
import type { Step } from '~workbench/protocol/scenario/schema'

const RETRY_MS = 1000
/** A browser lets 64 kB of requests outlive their page. */
const KEEPALIVE_LENGTH = 10_000
const JSON_TYPE = { 'Content-Type': 'application/json' }

export interface Tab {
  /** Of the recorder's routes for this sandbox. */
  url: string
  reviewUrl: string
  /** The hosted sign-in page has none: a replay gets there only by way of the portal. */
  place?: () => Place
  /** The page was already open when the recording began. */
  wasOpen?: boolean
  onEnd?: () => void
}

function arrivalOfPage(): Report['arrival'] {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  if (navigation?.type === 'reload') return 'reloaded'
  if (navigation?.type !== 'navigate') return 'opened'
  if (document.referrer.includes(OPEN_PATH)) return 'linked'
  return document.referrer && history.length > 1 ? 'redirected' : 'opened'
}

/** Sends what happens in this page to the workbench, in order. */
export class Outbox {
  private readonly pageId = crypto.getRandomValues(new Uint32Array(2)).join('-')
  private arrival: Report['arrival']
  private readonly unsent: Report[] = []
  private sending: Promise<void> = Promise.resolve()
  /** Reports that wait for their step, or for the one before. */
  private awaited = 0
  private hasLoaded = true

  constructor(
    private readonly tab: Tab,
    private readonly onState: (state: RecorderSummary) => void,
    private readonly signal: AbortSignal,
  ) {
    const calls = new PerformanceObserver((list) => {
      this.hasLoaded ||= list.getEntries().some(({ name }) => !name.includes('/__workbench/'))
    })
    calls.observe({ type: 'resource' })
    signal.addEventListener('abort', () => calls.disconnect())
    addEventListener('pagehide', () => void this.post(), { signal })
    this.arrival = tab.wasOpen ? 'opened' : arrivalOfPage()
    // A tab that was left open says nothing until it is used.
    if (!tab.wasOpen) this.report({})
  }

  /** What the step is may take a moment to find out. Its turn is kept. */
  add(step: Step | Promise<Step>): void {
    // Unlike a click, Back has no element to wait for, and a replay would press it before the page has drawn.
    const hasWaited = (this.hasLoaded || 'back' in step) && !document.querySelector(BUSY)
    this.hasLoaded = false
    this.report({ hasWaited }, step)
  }

  note(note: string): void {
    this.report({ note })
  }

  /** Once all is sent. */
  async stop(): Promise<void> {
    await this.sending
    const reply = await fetch(this.tab.url, { method: 'PUT', headers: JSON_TYPE, body: '{"isOn":false}' })
    if (reply.ok) this.onState((await reply.json()) as RecorderSummary)
  }

  private report(details: Partial<Report>, step?: Step | Promise<Step>): void {
    const place = this.tab.place?.()
    const report = { pageId: this.pageId, arrival: place ? this.arrival : 'redirected', place: place ?? {}, ...details }
    // Whoever comes back from another tab finds this page open, and a replay has to open it.
    this.arrival = 'opened'
    const isReady = !(step instanceof Promise) && this.awaited === 0
    if (isReady) this.unsent.push({ ...report, step })
    else this.awaited++
    this.sending = this.sending.then(async () => {
      if (!isReady) {
        this.unsent.push({ ...report, step: await step })
        this.awaited--
      }
      while (!(await this.post()) && !this.signal.aborted) await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    })
  }

  /** Returns whether the workbench was reached. */
  private async post(): Promise<boolean> {
    const reports = this.unsent.splice(0)
    if (reports.length === 0) return true
    const body = JSON.stringify(reports)
    const request = { method: 'POST', headers: JSON_TYPE, body, keepalive: body.length < KEEPALIVE_LENGTH }
    const reply = await fetch(`${this.tab.url}/reports`, request).catch(() => undefined)
    if (!reply) this.unsent.unshift(...reports)
    else if (reply.ok) this.onState((await reply.json()) as RecorderSummary)
    else if (reply.status === 400 && reports.some(({ step }) => step))
      this.note(
        `A step was refused, and is missing: ${((await reply.json()) as { message: string }).message.slice(0, 300)}`,
      )
    return reply !== undefined
  }
}
