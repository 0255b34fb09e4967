import type { Page } from '@playwright/test'
import { ControlClient, type SandboxClient } from '~workbench/protocol/client'
import { ACCOUNT_IDS } from '~seeds/personas'
import { withPage } from './pages'
import { figure, type Result, times } from './result'
import { startFake, using } from './servers'

const [ACCOUNTS, USERS, REQUESTS] = [1000, 5000, 500]
const ADMIN = 'admin@assetmanager.example'
const CROWDED = ACCOUNT_IDS.pension
const SHARED = 'doc-shared'
/** A tenth of the longest task of 0.2.0, on the machine of the documented figures. */
const MOST_TASK_MS = 1050
/** Rows of tables and lists, and options, on one page. */
const MOST_ROWS = 400
const GIVE_UP_MS = 180_000

interface Visit {
  to: string
  /** What the user does once the page is there. */
  act?: (page: Page, sandbox: SandboxClient) => Promise<unknown>
}

const press = (name: string | RegExp) => (page: Page) => page.getByRole('button', { name }).first().click()
const search = (page: Page): Promise<void> => page.getByRole('main').getByRole('searchbox').first().fill('van')

async function dropFiles(page: Page, sandbox: SandboxClient): Promise<void> {
  const { rows } = await sandbox.rows('accounts', { limit: 200 })
  const buffer = Buffer.from('Report')
  const files = rows.map(({ mandateCode }) => ({ name: `${String(mandateCode)} letter.pdf`, mimeType: '', buffer }))
  await page.locator('input[type=file]').setInputFiles(files)
  await page.getByText('200 files: 200 ready').waitFor()
}

/** The pages that 0.2.0 has too. */
const EARLIER_PAGES: Visit[] = [
  { to: '/admin' },
  { to: '/select-client' },
  { to: '/portal-accounts' },
  { to: '/user-management' },
  { to: `/portal-account/${CROWDED}?tab=users` },
  { to: '/document-management?tab=requests', act: press('Show options') },
  { to: `/document-management/${SHARED}` },
  { to: `/document-access/${SHARED}` },
  { to: `/edit-document/${SHARED}` },
  { to: '/add-request' },
  { to: `/ongoing-process/${CROWDED}` },
]
const NEW_PAGES: Visit[] = [
  { to: '/request-tracker', act: search },
  { to: '/access-review', act: search },
  { to: `/document-management/${SHARED}`, act: press(/^Check .* accounts/) },
  { to: '/add-documents', act: dropFiles },
]

/** One account has all the new users and 500 requests. Each other has a request, and one document goes to all. */
async function crowd(control: ControlClient): Promise<SandboxClient> {
  const sandbox = await control.createSandbox()
  // One list of changes makes at most 500 accounts.
  const [halves, count] = [['acc-a', 'acc-b'], ACCOUNTS / 2]
  for (const half of halves) {
    await sandbox.changeData([
      { create: 'account', count, values: { id: `${half}-{n}`, historyMonths: 0 } },
      { create: 'request', count, values: { accountId: `${half}-{n}`, title: 'Source of wealth' } },
      { create: 'user', count: USERS / 2, values: { accountId: CROWDED } },
    ])
  }
  const ids = halves.flatMap((half) => times(count, (index) => `${half}-${index + 1}`))
  await sandbox.changeData([
    { create: 'request', count: REQUESTS, values: { accountId: CROWDED } },
    { create: 'document', values: { id: SHARED, accountId: [CROWDED, ...ids.slice(1)] } },
  ])
  return sandbox
}

async function loaded(page: Page): Promise<void> {
  // Not by its role, which an open list hides.
  await page.locator('h1').waitFor()
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'), undefined, { polling: 250 })
  await page.waitForLoadState('networkidle')
}

interface TraceEvent {
  name: string
  pid: number
  tid: number
  /** The thread's own time in microseconds, which a busy machine changes far less than the clock's. */
  tdur?: number
  args?: { name?: string }
}

interface Measure {
  to: string
  taskMs: number
  rows: number
}

async function measure(page: Page, sandbox: SandboxClient, { to, act }: Visit): Promise<Measure> {
  const browser = page.context().browser()
  await page.goto('about:blank')
  await browser?.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] })
  await page.goto(sandbox.url({ as: ADMIN, to }), { waitUntil: 'commit' })
  await loaded(page)
  await act?.(page, sandbox)
  if (act) await loaded(page)
  const rows = await page.evaluate(
    () => document.querySelectorAll('tbody tr, main li, [role=row], [role=option]').length,
  )
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing())) as { traceEvents: TraceEvent[] }
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`
  const main = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf))
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && main.has(threadOf(event)))
  if (tasks.length === 0) throw new Error(`The trace of ${to} has no tasks`)
  const taskMs = tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000
  console.error(`  ${to}: ${figure(taskMs)} ms, ${figure(rows)} rows`)
  return { to, taskMs, rows }
}

const worst = (measures: Measure[], of: 'taskMs' | 'rows'): Measure =>
  measures.reduce((found, other) => (other[of] > found[of] ? other : found))

/** `BENCH_EARLIER` may give the API address of a running, built workbench of 0.2.0, which then takes turns with this one. */
export function benchStaffPages(): Promise<Result[]> {
  const earlierUrl = process.env.BENCH_EARLIER
  return using(startFake(), ({ control }) =>
    withPage(async (page) => {
      page.setDefaultTimeout(GIVE_UP_MS)
      const sandbox = await crowd(control)
      const earlier = earlierUrl ? await crowd(new ControlClient(earlierUrl)) : undefined
      const [ours, theirs]: [Measure[], Measure[]] = [[], []]
      for (const visit of [...EARLIER_PAGES, ...NEW_PAGES]) {
        ours.push(await measure(page, sandbox, visit))
        if (earlier && EARLIER_PAGES.includes(visit)) theirs.push(await measure(page, earlier, visit))
      }
      await earlier?.delete()

      const [slowest, longest] = [worst(ours, 'taskMs'), worst(ours, 'rows')]
      const before = earlier && worst(theirs, 'taskMs').taskMs
      const world = `${figure(ACCOUNTS)} accounts and ${figure(USERS)} users`
      return [
        {
          work: `The longest task of a staff page, with ${world}`,
          target: before
            ? `at most 1/10 of the earlier release's ${figure(before)} ms`
            : `at most ${figure(MOST_TASK_MS)} ms`,
          measured: `${figure(slowest.taskMs)} ms, on ${slowest.to}`,
          isMet: slowest.taskMs <= (before ? before / 10 : MOST_TASK_MS),
        },
        {
          work: 'The most rows that one of them draws',
          target: `at most ${MOST_ROWS}`,
          measured: `${figure(longest.rows)}, on ${longest.to}`,
          isMet: longest.rows <= MOST_ROWS,
        },
      ]
    }),
  )
}
