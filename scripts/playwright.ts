import { test as base } from '@playwright/test'
import { ControlClient, type SandboxClient } from '../fake-api/workbench/control/client'

export interface WorkbenchFixtures {
  /** A world of this test's own, deleted afterwards. */
  sandbox: SandboxClient
  /** Opens a portal page in the test's sandbox, signed in if `as` is given. */
  openPortal: (target?: { as?: string; to?: string }) => Promise<void>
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
})

export { expect } from '@playwright/test'
