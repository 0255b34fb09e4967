import { openAsBlob } from 'node:fs'
import { test as base } from '@playwright/test'
import type { ControlClient, SandboxClient } from '~workbench/protocol/client'
import type { AnyScenario, AnyUser, ScenarioNamed, Target } from '~workbench/protocol/names'
import type { HarOptions, HarReport } from '~workbench/protocol/har'
import type { WorkbenchOptions } from '~scripts/cli/servers/start-workbench'
import { attachEvidence } from './evidence'
import { followPinnedClock } from './scenario-runner/browser-clock'
import { performScenario } from './scenario-runner/run'
import { withWorkbench } from './with-workbench'

export interface WorkbenchFixtures {
  /** An option: leaves real data unmasked in what `openHar` shows, and in what a failed test attaches. */
  keepRealData: boolean
  /** A world of this test's own, deleted afterwards. If the test fails, the report gets its journal and its state. */
  sandbox: SandboxClient
  /** Opens a portal page in the test's sandbox, signed in if `as` is given. */
  openPortal: <User extends AnyUser>(target?: Target<User>) => Promise<void>
  /** Puts the test's sandbox in a scenario, and opens its page as its persona. */
  openScenario: <Id extends AnyScenario>(id: ScenarioNamed<Id>) => Promise<void>
  /** Opens a scenario, performs its steps and checks its expected result. */
  runScenario: <Id extends AnyScenario>(id: ScenarioNamed<Id>) => Promise<void>
  /** Loads a reproduction file into the test's sandbox, and opens its page as its persona. */
  openReproduction: (path: string) => Promise<void>
  /** Replays a HAR file in the test's sandbox, masked, and opens the page that it ends on. */
  openHar: (path: string, options?: HarOptions) => Promise<HarReport>
}

export interface WorkbenchWorkerFixtures {
  /** For the workbench that each worker starts when WORKBENCH_URL is not set. */
  workbenchOptions: WorkbenchOptions
  workbench: ControlClient
}

export const test = base.extend<WorkbenchFixtures, WorkbenchWorkerFixtures>({
  workbenchOptions: [{}, { scope: 'worker', option: true }],

  keepRealData: [false, { option: true }],

  workbench: [
    ({ workbenchOptions }, provide) => withWorkbench(workbenchOptions, provide),
    { scope: 'worker', timeout: 120_000 },
  ],

  sandbox: async ({ workbench, keepRealData }, provide, testInfo) => {
    const sandbox = await workbench.createSandbox()
    await provide(sandbox)
    if (testInfo.errors.length > 0) await attachEvidence(sandbox, testInfo, keepRealData)
    await sandbox.delete()
  },

  baseURL: ({ sandbox }, provide) => provide(new URL(sandbox.portalUrl).origin),

  openPortal: ({ page, sandbox }, provide) =>
    provide(async (target) => {
      await followPinnedClock(page, sandbox)
      const response = await page.goto(sandbox.url(target), { waitUntil: 'commit' })
      if (response && !response.ok()) throw new Error(await page.getByRole('paragraph').innerText())
      await page.waitForURL((url) => !url.href.startsWith(sandbox.portalUrl))
    }),

  openScenario: ({ sandbox, openPortal }, provide) =>
    provide(async (scenario: string) => {
      await sandbox.reset({ scenario })
      await openPortal()
    }),

  runScenario: ({ page, workbench, sandbox, openPortal }, provide) =>
    provide(async (id: string) => {
      const scenario = await workbench.operations.call('getScenario', { id })
      await performScenario(page, sandbox, scenario, openPortal)
    }),

  openReproduction: ({ sandbox, openPortal }, provide) =>
    provide(async (path) => {
      await sandbox.import(await openAsBlob(path))
      await openPortal()
    }),

  openHar: ({ sandbox, openPortal, keepRealData }, provide) =>
    provide(async (path, options) => {
      // Playwright's own screenshots, traces and page snapshots have whatever is on the page.
      const anonymise = options?.anonymise ?? !keepRealData
      const report = await sandbox.importHar(await openAsBlob(path), { ...options, anonymise })
      if (report.taken.length === 0)
        throw new Error(`Nothing of ${path} replays. ${report.skipped.map(({ reason }) => reason).join('. ')}.`)
      await openPortal()
      return report
    }),
})

export { expect } from '@playwright/test'
