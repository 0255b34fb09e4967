import { setTimeout as sleep } from 'node:timers/promises'
import type { Page, Request } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import type { Observed, Observer, Told } from '~workbench/protocol/observer'
import { pageScripts } from '~scripts/cli/servers/console-files'
import { followPinnedClock } from '../scenario-runner/browser-clock'

const POLL_MS = 10
const POLLS_PER_LOOK_AT_HOLDS = 8
/** A call that hangs never ends. The page's own time limit then decides what becomes of it. */
const PATIENCE_MS = 30_000

const script = pageScripts(!import.meta.url.endsWith('.ts'))

type Reply<Name extends keyof Observer> = Awaited<ReturnType<Observer[Name]>>

/** Brings a page to rest, and lets its time pass. It goes by what the page does, not by how long that takes. */
export class PageWatch {
  /** Since they were last taken. */
  readonly told: Told[] = []
  readonly errors: Error[] = []
  isBusy = false
  private readonly underWay = new Set<Request>()
  private events = 0

  constructor(
    private readonly page: Page,
    private readonly sandbox: SandboxClient,
  ) {}

  async install(): Promise<void> {
    const { page, underWay } = this
    const end = (request: Request): void => void (underWay.delete(request) && this.events++)
    page.on('request', (request) => {
      if (request.frame() !== page.mainFrame() || request.resourceType() === 'media') return
      if (request.isNavigationRequest()) underWay.clear()
      else if (request.url().includes('/__workbench/')) return
      underWay.add(request)
      this.events++
    })
    page.on('requestfinished', end).on('requestfailed', end)
    page.on('pageerror', (error) => this.errors.push(error))
    await page.addInitScript(await script('observer'))
    // Playwright's clock replaces the page's timers too. The observer needs the browser's own, and has the last word.
    await followPinnedClock(page, this.sandbox)
    await page.addInitScript('window.workbenchObserver?.takeOverTimers()')
  }

  async ask<Name extends keyof Observer>(name: Name, ...args: Parameters<Observer[Name]>): Promise<Reply<Name>> {
    const inPage = ([called, given]: [keyof Observer, unknown[]]): unknown =>
      Reflect.apply((window as unknown as Observed).workbenchObserver[called], undefined, given)
    for (;;) {
      try {
        return (await this.page.evaluate<unknown, [keyof Observer, unknown[]]>(inPage, [name, args])) as Reply<Name>
      } catch (error) {
        if (!/context was destroyed/.test(String(error))) throw error
        this.events++
      }
    }
  }

  /** Runs the timers of the next `ms` in turn, each once the page has nothing under way but held calls. */
  async pass(ms: number): Promise<void> {
    let leftMs: number | undefined = ms
    let eventsWhenDrawn = -1
    while (leftMs !== undefined) {
      await this.callsEnded()
      const isAtRest = eventsWhenDrawn === this.events
      eventsWhenDrawn = this.events
      const pulse: Reply<'pass'> = await this.ask('pass', isAtRest ? leftMs : 0)
      this.told.push(...pulse.told)
      this.isBusy = pulse.isBusy
      if (isAtRest) leftMs = pulse.leftMs
    }
  }

  private async callsEnded(): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS
    for (let poll = 1; this.underWay.size > 0 && !this.page.isClosed(); poll++) {
      if (performance.now() > deadline) return this.underWay.clear()
      await sleep(POLL_MS)
      if (poll % POLLS_PER_LOOK_AT_HOLDS !== 0) continue
      const held = (await this.sandbox.held()).filter(({ hasCallerLeft }) => !hasCallerLeft)
      if (this.underWay.size <= held.length) return
    }
  }
}
