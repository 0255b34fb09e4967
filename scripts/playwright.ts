import { test as base } from '@playwright/test'
import { ControlClient, type SandboxClient } from '../fake-api/workbench/control/client'
import type { Scenario } from '../fake-api/workbench/scenarios/schema'
import { performScenario } from './scenario-runner/run'

export interface WorkbenchFixtures {
  /** A world of this test's own, deleted afterwards. */
  sandbox: SandboxClient
  /** Opens a portal page in the test's sandbox, signed in if `as` is given. */
  openPortal: (target?: { as?: string; to?: string }) => Promise<void>
  /** Puts the test's sandbox in a scenario, and opens its page as its persona. */
  openScenario: (id: string) => Promise<void>
  /** Opens a scenario, performs its steps and checks its expected result. */
  runScenario: (id: string) => Promise<void>
}

export const test = base.extend<WorkbenchFixtures, { workbench: ControlClient }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  workbench: [({}, provide) => provide(new ControlClient(process.env.WORKBENCH_URL ?? '')), { scope: 'worker' }],

  sandbox: async ({ workbench }, provide) => {
    const sandbox = await workbench.createSandbox()
    await provide(sandbox)
    await sandbox.delete()
  },

  baseURL: ({ sandbox }, provide) => provide(new URL(sandbox.portalUrl).origin),

  openPortal: ({ page, sandbox }, provide) =>
    provide(async (target) => {
      await page.goto(sandbox.url(target), { waitUntil: 'commit' })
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
})

export { expect } from '@playwright/test'
