import { gzipSync } from 'node:zlib'
import { chromium, type Page, type Request } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import { PERSONA_PASSWORD } from '~seeds/personas'
import { findChromium } from '../../cli/find-chromium.mjs'
import { CLIENT } from './caller'
import { figure, type Result } from './result'
import { startFake, using } from './servers'

const BUDGET_KILOBYTES = { signIn: 170, dashboard: 300 }
const MOST_LAYOUT_SHIFT = 0.05
/** Long enough that calls which do not wait for each other overlap, even on a busy machine. */
const DELAY_MS = 1000
/** The page's own calls, the widgets' data, and what a widget can ask for only with that. */
const MOST_ROUNDS = 3

/** Returns a function that totals the scripts loaded so far, each compressed as nginx does. */
function weighScripts(page: Page): () => Promise<number> {
  const sizes = new Map<string, Promise<number>>()
  page.on('response', (response) => {
    if (response.request().resourceType() !== 'script' || sizes.has(response.url())) return
    sizes.set(
      response.url(),
      response.body().then((body) => gzipSync(body, { level: 6 }).length),
    )
  })
  return async () => (await Promise.all(sizes.values())).reduce((total, size) => total + size, 0) / 1000
}

async function dashboardLoaded(page: Page): Promise<void> {
  await page.getByRole('main').getByRole('heading', { level: 2 }).first().waitFor()
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'))
  await page.waitForLoadState('networkidle')
}

/** A round is a set of calls that all left before the first of them came back. */
function roundSizes(calls: Request[]): number[] {
  const rounds: number[] = []
  let firstBack = -Infinity
  for (const { startTime, responseEnd } of calls
    .map((call) => call.timing())
    .sort((a, b) => a.startTime - b.startTime)) {
    const back = startTime + responseEnd
    const isNewRound = startTime >= firstBack
    rounds.push(isNewRound ? 1 : (rounds.pop() ?? 0) + 1)
    firstBack = isNewRound ? back : Math.min(firstBack, back)
  }
  return rounds
}

/** The sum of all shifts since the page opened, which is never less than its Cumulative Layout Shift. */
function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined)
    observer.observe({ type: 'layout-shift', buffered: true })
    return (observer.takeRecords() as unknown as { value: number }[]).reduce((total, { value }) => total + value, 0)
  })
}

export async function measurePages(page: Page, sandbox: SandboxClient): Promise<Result[]> {
  const kilobytes = weighScripts(page)
  await page.goto(sandbox.url({ to: '/login' }), { waitUntil: 'commit' })
  await page.getByLabel('E-mail address').waitFor()
  await page.waitForLoadState('networkidle')
  const signIn = await kilobytes()
  await page.getByLabel('E-mail address').fill(CLIENT)
  await page.getByLabel('Password', { exact: true }).fill(PERSONA_PASSWORD)
  await page.getByRole('button', { name: 'Sign in', exact: true }).click()
  await page.waitForURL(/\/dashboard\//)
  await dashboardLoaded(page)

  await sandbox.addFault({ match: {}, effect: { kind: 'delay', ms: DELAY_MS } })
  const calls: Request[] = []
  page.on('requestfinished', (request) => {
    if (request.resourceType() === 'fetch' && request.url().startsWith(sandbox.config.apiHost)) calls.push(request)
  })
  await page.reload()
  await dashboardLoaded(page)
  const dashboard = await kilobytes()
  const shift = await layoutShift(page)
  const duplicates = calls.length - new Set(calls.map((call) => `${call.url()} ${call.postData()}`)).size
  const rounds = roundSizes(calls)

  return [
    {
      work: 'JavaScript for the sign-in page, gzip',
      target: `at most ${BUDGET_KILOBYTES.signIn} kB`,
      measured: `${figure(signIn, 1)} kB`,
      isMet: signIn <= BUDGET_KILOBYTES.signIn,
    },
    {
      work: 'JavaScript from there through to the dashboard, gzip',
      target: `at most ${BUDGET_KILOBYTES.dashboard} kB`,
      measured: `${figure(dashboard, 1)} kB`,
      isMet: dashboard <= BUDGET_KILOBYTES.dashboard,
    },
    {
      work: 'The dashboard',
      target: `no duplicate calls, widgets load in parallel, layout shift under ${MOST_LAYOUT_SHIFT}`,
      measured: `${calls.length} calls, ${duplicates} duplicates, in rounds of ${rounds.join(', ')}; layout shift ${figure(shift, 3)}`,
      isMet: calls.length > 0 && duplicates === 0 && rounds.length <= MOST_ROUNDS && shift < MOST_LAYOUT_SHIFT,
    },
  ]
}

export async function withPage<Value>(work: (page: Page) => Promise<Value>): Promise<Value> {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] })
  try {
    return await work(await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: 'en-GB' }))
  } finally {
    await browser.close()
  }
}

export function benchPages(): Promise<Result[]> {
  return using(startFake(), ({ control }) =>
    withPage(async (page) => measurePages(page, await control.createSandbox())),
  )
}
