import { readFileSync, utimesSync } from 'node:fs'
import { packagePath } from '../db/package-path'
import { SOURCE } from '../scripts/testing/command-line'
import { spawnWorkbench, temporaryFolder } from '../scripts/testing/serve'
import { expect, signIn, test } from './support'

test('without a build, the portal runs with hot reload and the console opens', async ({ page, request }) => {
  const folder = temporaryFolder()
  const { portalUrl, apiUrl, stop } = await spawnWorkbench(folder.path, [], SOURCE)
  try {
    await page.goto(portalUrl)
    await signIn(page, 'client@pension.example')
    await expect(page).toHaveURL(`${portalUrl}/dashboard/acc-1001`)

    const updated = page.waitForEvent('console', (message) =>
      message.text().includes('hot updated: /src/ui/Button.tsx'),
    )
    utimesSync(packagePath('client/src/ui/Button.tsx'), new Date(), new Date())
    await updated

    const outside = await request.get(`${portalUrl}/@fs${packagePath('package.json')}`)
    expect(await outside.text()).not.toBe(readFileSync(packagePath('package.json'), 'utf8'))

    await page.goto(apiUrl)
    await expect(page.getByRole('heading', { name: 'Faults and time' })).toBeVisible()
  } finally {
    expect(await stop('SIGINT')).toBe(0)
    folder.remove()
  }
})
