import { readFile } from 'node:fs/promises'
import { ControlClient } from 'client-portal'
import { expect, test } from 'client-portal/playwright'

test('the fixture opens the portal, causes a fault and downloads a made document', async ({
  page,
  sandbox,
  openPortal,
}) => {
  const effect = { kind: 'status', status: 500, message: 'Out of order' } as const
  await sandbox.addFault({ match: { endpoint: 'downloadDocuments' }, effect, times: 1 })
  const { email } = await sandbox.create.user()
  await sandbox.create.document({ title: 'Zürich visit' })
  await openPortal({ as: email, to: '/document-store/acc-1001?search=zurich' })
  const button = page
    .getByRole('table')
    .getByRole('button', { name: /^Download / })
    .first()
  await button.click()
  await expect(page.getByText('Out of order').first()).toBeVisible()
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()])
  expect(await readFile(await download.path(), 'latin1')).toMatch(/^%PDF-/)
  const calls = await sandbox.expectCalls({ endpoint: 'downloadDocuments', email }, 2)
  expect(calls.map(({ status }) => status)).toEqual([500, 200])
})

test('the scenarios, the videos and the API reference came with the package', async ({
  workbench,
  sandbox,
  runScenario,
}) => {
  const control = new ControlClient(workbench.apiUrl)
  const [scenario] = await control.send<{ id: string }[]>('GET', '/scenarios')
  await runScenario(scenario.id)
  const clip = await fetch(`${sandbox.config.apiHost}/content-assets/video-rebalancing-file/video-rebalancing.webm`)
  expect(clip.headers.get('content-type')).toBe('video/webm')
  expect((await fetch(`${workbench.apiUrl}/__workbench/v1/openapi.json`)).status).toBe(200)
  // @ts-expect-error The declarations know which effects there are.
  await expect(sandbox.addFault({ match: {}, effect: { kind: 'explode' } })).rejects.toThrow('effect.kind')
})
