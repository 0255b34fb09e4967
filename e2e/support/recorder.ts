import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startWorkbench } from '~scripts/sdk'
import { temporaryFolder } from '~scripts/testing/serve'
import { expect, test as base } from './index'

export const bar = (page) => page.getByRole('region', { name: 'Recorder' })

export async function pointAt(text) {
  await expect(text).toBeVisible()
  await bar(text.page()).getByRole('button', { name: 'Expect a text' }).click()
  await text.click()
}

export async function stop(page) {
  await bar(page).getByRole('button', { name: 'Stop' }).click()
  await expect(bar(page).getByRole('link', { name: 'Review and save' })).toBeVisible()
}

/** With a workbench that has a folder for scenarios. `sandbox` stays untouched until the replay. */
export const test = base.extend({
  folder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const folder = temporaryFolder()
      await provide(folder.path)
      folder.remove()
    },
    { scope: 'worker' },
  ],
  workbench: [
    async ({ folder }, provide) => {
      const { control, stop } = await startWorkbench({ built: true, scenarios: [folder] })
      await provide(control)
      await stop()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  /** Opens a page in a sandbox that is being recorded. */
  record: ({ page, workbench }, provide) =>
    provide(async (target) => {
      const recorded = await workbench.createSandbox()
      await recorded.record()
      await page.goto(recorded.url(target), { waitUntil: 'commit' })
      await expect(bar(page)).toBeVisible()
      return recorded
    }),
  replay: ({ folder, runScenario }, provide, testInfo) =>
    provide(async (text) => {
      writeFileSync(join(folder, 'recorded.yaml'), text)
      await testInfo.attach('recorded.yaml', { body: text })
      await runScenario('recorded')
    }),
})
