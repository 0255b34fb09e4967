import { writeFile } from 'node:fs/promises'
import { download, expect, expectAccessible, test } from './support'
import { button } from './support/document-management'

const STORE = '/document-store/acc-1001'

test('the error on screen is the error that opens, and the journal comes along', async ({
  page,
  context,
  workbench,
  sandbox,
  openReproduction,
}, testInfo) => {
  const found = await workbench.createSandbox()
  const effect = { kind: 'status', status: 500, message: 'Broken once' }
  await found.addFault({ match: { endpoint: 'listDocuments' }, effect, skip: 1, times: 1 })
  await page.goto(found.url({ as: 'client@pension.example', to: STORE }))
  await button(page, 'Next page').click()
  await expect(page.getByText('Broken once')).toBeVisible()
  await expect.poll(() => found.state()).toMatchObject({ faults: [], place: { to: `${STORE}?page=2` } })

  const console = await context.newPage()
  await console.goto(`${workbench.apiUrl}/journal?sandbox=${found.id}`)
  await button(console, 'Export').click()
  const dialog = console.getByRole('dialog')
  await expect(dialog).toContainText('left out: text in a form, and an upload that has not been submitted')
  await expect(dialog.getByRole('checkbox', { name: /^Arm again.*listDocuments/ })).toBeChecked()
  await expectAccessible(console)
  const { name, bytes } = await download(console, button(dialog, 'Save the file'))
  await writeFile(testInfo.outputPath(name), bytes)

  await openReproduction(testInfo.outputPath(name))
  await expect(page.getByText('Broken once')).toBeVisible()
  await button(page, 'Try again').click()
  await expect(page.getByText(/^26–50 of/)).toBeVisible()
  const calls = (await sandbox.journal()).filter(({ endpoint }) => endpoint === 'listDocuments').reverse()
  expect(calls.map(({ status, isImported = false }) => [status, isImported])).toEqual([
    [200, true],
    [500, true],
    [500, false],
    // The menu counts what is new on the first page.
    [200, false],
    [200, false],
  ])
})
