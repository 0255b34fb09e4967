import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test as base } from '~scripts/sdk/playwright'
import { temporaryFolder } from '~scripts/testing/serve'

const MINE = 'title: Mine\narea: Mine\npersona: none@prospect.example\npage: /\nexpect: [{ url: /no-clients }]'

// Its own worker fixture gives this file a worker process of its own.
const test = base.extend({
  workbenchOptions: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      delete process.env.WORKBENCH_URL
      const folder = temporaryFolder()
      writeFileSync(join(folder.path, 'mine.yaml'), MINE)
      await provide({ built: true, scenarios: [folder.path], scenario: 'fault-malformed-reply' })
      folder.remove()
    },
    { scope: 'worker' },
  ],
})

test("the fixture starts a workbench, which opens in its scenario and runs a user's own", async ({
  page,
  workbench,
  runScenario,
  openPortal,
}) => {
  await page.goto('/')
  await expect(page.getByText('The server sent a reply that could not be read')).toBeVisible()
  await page.goto(workbench.apiUrl)
  await expect(page.getByRole('banner')).toContainText('fault-malformed-reply')

  await runScenario('mine')
  await expect(openPortal({ as: 'nobody@prospect.example' })).rejects.toThrow('User nobody@prospect.example not found')
})
