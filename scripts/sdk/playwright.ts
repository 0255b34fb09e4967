import { openAsBlob } from 'node:fs'
import { test as base } from '@playwright/test'
import { ControlClient, type SandboxClient } from '../../fake-api/workbench/control/client'
import type { Scenario } from '../../fake-api/workbench/scenarios/schema'
import { performScenario } from './scenario-runner/run'
import type { WorkbenchOptions } from '../cli/servers/start-workbench'

export interface WorkbenchFixtures {
  /** A world of this test's own, deleted afterwards. */
  sandbox: SandboxClient
  /** Opens a portal page in the test's sandbox, signed in if `as` is given. */
  openPortal: (target?: { as?: string; to?: string }) => Promise<void>
  /** Puts the test's sandbox in a scenario, and opens its page as its persona. */
  openScenario: (id: string) => Promise<void>
  /** Opens a scenario, performs its steps and checks its expected result. */
  runScenario: (id: string) => Promise<void>
  /** Loads a reproduction file into the test's sandbox, and opens its page as its persona. */
  openReproduction: (path: string) => Promise<void>
}

export interface WorkbenchWorkerFixtures {
  /** For the workbench that each worker starts when WORKBENCH_URL is not set. */
  workbenchOptions: WorkbenchOptions
  workbench: ControlClient
}

export const test = base.extend<WorkbenchFixtures, WorkbenchWorkerFixtures>({
  workbenchOptions: [{}, { scope: 'worker', option: true }],

  workbench: [
    async ({ workbenchOptions }, provide) => {
      const { WORKBENCH_URL, WORKBENCH_TOKEN } = process.env
      if (WORKBENCH_URL) return provide(new ControlClient(WORKBENCH_URL, WORKBENCH_TOKEN))
      const { startWorkbench } = await import('../cli/servers/start-workbench')
      const { control, stop } = await startWorkbench(workbenchOptions)
      await provide(control)
      await stop()
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  sandbox: async ({ workbench }, provide) => {
    const sandbox = await workbench.createSandbox()
    await provide(sandbox)
    await sandbox.delete()
  },

  baseURL: ({ sandbox }, provide) => provide(new URL(sandbox.portalUrl).origin),

  openPortal: ({ page, sandbox }, provide) =>
    provide(async (target) => {
      const response = await page.goto(sandbox.url(target), { waitUntil: 'commit' })
      if (response && !response.ok()) throw new Error(await page.getByRole('paragraph').innerText())
      await page.waitForURL((url) => !url.href.startsWith(sandbox.portalUrl))
    }),

  openScenario: ({ sandbox, openPortal }, provide) =>
    provide(async (scenario) => {
      await sandbox.reset({ scenario })
      await openPortal()
    }),

  runScenario: ({ page, workbench, sandbox, openScenario }, provide) =>
    provide(async (id) => {
      const scenario = await workbench.send<Scenario>('GET', `/scenarios/${encodeURIComponent(id)}`)
      await performScenario(page, sandbox, scenario, () => openScenario(id))
    }),

  openReproduction: ({ sandbox, openPortal }, provide) =>
    provide(async (path) => {
      await sandbox.import(await openAsBlob(path))
      await openPortal()
    }),
})

export { expect } from '@playwright/test'
