import { test as base, type TestAPI } from 'vitest'
import type { ControlClient, SandboxClient } from '~workbench/protocol/client'
import type { WorkbenchOptions } from '~scripts/cli/servers/start-workbench'
import { withWorkbench } from './with-workbench'

export interface WorkbenchFixtures {
  /** For the workbench that each file starts when WORKBENCH_URL is not set. */
  workbenchOptions: WorkbenchOptions
  workbench: ControlClient
  /** A world of this test's own, deleted afterwards. */
  sandbox: SandboxClient
}

export const test: TestAPI<WorkbenchFixtures> = base.extend<WorkbenchFixtures>({
  workbenchOptions: [{}, { scope: 'file' }],
  workbench: [({ workbenchOptions }, provide) => withWorkbench(workbenchOptions, provide), { scope: 'file' }],
  sandbox: async ({ workbench }, provide) => {
    const sandbox = await workbench.createSandbox()
    await provide(sandbox)
    await sandbox.delete()
  },
})

export { expect } from 'vitest'
