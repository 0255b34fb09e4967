import { writeFile } from 'node:fs/promises'
import { startWorkbench } from '~scripts/sdk'
import { column, download, expect, expectAccessible, file, notice, test as base } from './support'

const STORE = { as: 'client@pension.example', to: '/document-store/acc-1001' }

const test = base.extend({
  openConsole: ({ page, workbench, sandbox }, provide) =>
    provide((path) => page.goto(`${workbench.apiUrl}${path}?sandbox=${sandbox.id}`)),
})

async function newTab(page, trigger) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), trigger.click()])
  return tab
}

const button = (scope, name) => scope.getByRole('button', { name, exact: true })

test('a scenario opens in one click, in a fresh sandbox, and shows its steps', async ({
  page,
  sandbox,
  workbench,
  openConsole,
}) => {
  await openConsole('/')
  const portal = await newTab(page, button(page, 'Open A sign-in ends after 30 days'))
  await expect(portal.getByText(/^1–25 of/)).toBeVisible()

  await expect(button(page, 'Do it: Move the clock on by 2 hours')).toBeInViewport()
  await button(page, 'Do it: Move the clock on by 2 hours').click()
  await expect(page.getByRole('banner')).toContainText('1 condition active')
  await expectAccessible(page)
  const opened = await workbench.sandbox(new URL(page.url()).searchParams.get('sandbox'))
  expect([(await opened.state()).clockOffsetMs, (await sandbox.state()).clockOffsetMs]).toEqual([7_200_000, 0])

  await opened.delete()
  await expect(page.getByText('was deleted or has expired')).toBeVisible()
})

test('a page opens as loading in one click, and its hanging calls hold up no other tab @sweep', async ({
  page,
  openConsole,
}) => {
  await openConsole('/page-states')
  await page.getByRole('searchbox').fill('/dashboard')
  await expectAccessible(page)
  const loading = await newTab(page, button(page, 'Loading: Dashboard'))
  await expect(loading.getByRole('navigation').getByRole('link', { name: 'Performance' }).first()).toBeVisible()
  await expect(page.getByRole('banner')).toContainText('page-dashboard-loading')

  const failed = await newTab(page, button(page, 'Failed: Dashboard'))
  await expect(failed.getByRole('button', { name: 'Try again' }).first()).toBeVisible()
  await expect(failed.locator('[aria-busy="true"]')).toHaveCount(0)
  expect(await loading.locator('[aria-busy="true"]').count()).toBeGreaterThan(6)
  await expect(loading.getByRole('button', { name: 'Try again' })).toHaveCount(0)
})

test('coming back to the scenarios finds them scrolled as they were left @sweep', async ({ page, openConsole }) => {
  await openConsole('/')
  const scenario = page.getByText('The scanner finds malware in an upload')
  await scenario.click()
  await page.getByRole('link', { name: 'Mailbox' }).click()
  await expect(page.getByText('No mail yet')).toBeVisible()
  await page.getByRole('link', { name: 'Scenarios' }).click()
  await expect(scenario).toBeInViewport()
  await expect(page.getByText('Scanner: malware')).toBeVisible()
})

test("a persona's calls show in the journal, and one is made to fail @sweep", async ({
  page,
  context,
  openConsole,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await openConsole('/personas')
  await expectAccessible(page)
  const portal = await newTab(page, button(page, 'Open as client@pension.example'))
  await expect(portal).toHaveURL(/dashboard\/acc-1001/)

  await page.bringToFront()
  await page.getByRole('link', { name: 'Journal' }).click()
  await page.getByRole('searchbox').fill('generate nothing')
  await expect(page.getByText('No call matches')).toBeVisible()
  await page.getByRole('searchbox').fill('getClientAccount')
  await button(page, 'Details of getClientAccount').first().click()
  await expect(page.getByRole('group', { name: 'Reply body' })).toContainText('Pensioenfonds Waterlinie')
  await expectAccessible(page)
  await button(page, 'Copy as curl').click()
  await expect(notice(page, 'Copied')).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('-H "Authorization: $ID_TOKEN"')

  await button(page, 'Make this call fail').click()
  await page.getByLabel('Message').fill('Broken on purpose')
  await button(page, 'Add fault').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await portal.reload()
  await expect(portal.getByText('Broken on purpose')).toBeVisible()
  await expect(page.getByText('Injected: status 500').first()).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('link', { name: 'Personas' }).click()
  await button(page, 'Open as admin@assetmanager.example').click()
  await expect(page.getByRole('alertdialog', { name: 'client@pension.example is signed in here' })).toBeVisible()
  await expectAccessible(page)
  const admin = await newTab(page, button(page, 'Open side by side'))
  await expect(admin.getByRole('heading', { name: 'Admin home' })).toBeVisible()
  await portal.reload()
  await expect(portal).toHaveURL(/dashboard\/acc-1001/)
  await expect(portal.getByText('Broken on purpose')).toBeVisible()

  await button(page, 'Sign in as new@pension.example').click()
  const form = await newTab(page, button(page, 'Take over'))
  await expect(form.getByRole('heading', { name: 'Sign in' })).toBeVisible()
})

test('faults, scanner and clock are set, and a reset clears them @sweep', async ({ page, sandbox, openConsole }) => {
  await openConsole('/faults')
  await button(page, 'Add a fault').click()
  await page.getByRole('combobox', { name: 'Endpoint' }).fill('listdocuments ')
  await page.keyboard.press('Tab')
  await page.getByLabel('Path ends with').fill('/documents')
  await page.getByRole('button', { name: /Effect$/ }).click()
  await page.getByRole('option', { name: /^Delay/ }).click()
  await page.getByLabel('Milliseconds').fill('soon')
  await button(page, 'Add fault').click()
  await expect(page.getByText('Enter a whole number from 0 to 600,000')).toBeVisible()
  await expectAccessible(page)
  await page.getByLabel('Milliseconds').fill('1,500')
  await button(page, 'Add fault').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(await column(page.getByRole('table'), 'Effect')).toHaveText(['delay of 1,500 ms'])
  await expect(await column(page.getByRole('table'), 'Calls')).toHaveText(['listDocuments …/documents'])

  await page.getByText('Malware', { exact: true }).click()
  await expect(notice(page, 'Scanner: malware')).toBeVisible()
  await page.getByLabel('Only upload number').fill('2')
  await button(page, 'Set the scanner').click()
  await page.getByLabel('Or move it by').fill('3 Days')
  await page.keyboard.press('Enter')
  await expect(page.getByText('3 days ahead')).toBeVisible()
  await expect(page.getByRole('banner')).toContainText('3 conditions active')
  expect((await sandbox.state()).scanner).toEqual({ outcome: 'malware', afterPolls: 0, nth: 2 })
  await expectAccessible(page)

  await button(page, 'Reset').click()
  await button(page.getByRole('alertdialog'), 'Reset').click()
  await expect(page.getByRole('banner')).toContainText('No faults')
})

test('the mailbox has working links, and the API reference shows provenance @sweep', async ({
  page,
  sandbox,
  request,
  openConsole,
}) => {
  await openConsole('/mailbox')
  await expect(page.getByText('No mail yet')).toBeVisible()
  const headers = { Authorization: (await sandbox.tokens('admin@assetmanager.example')).idToken }
  await expect(
    await request.post(`${sandbox.config.apiHost}/csp-doc-management-api/v1/document-requests-summary`, {
      headers,
      data: { clientId: 'acc-1001' },
    }),
  ).toBeOK()
  const portal = await newTab(page, page.getByRole('link', { name: '/ongoing-process/acc-1001' }))
  await expect(portal).toHaveURL(/\/login/)
  await expectAccessible(page)

  await page.getByRole('link', { name: 'API reference' }).click()
  await expect(page.getByRole('heading', { name: 'API reference' })).toBeVisible()
  await page.getByRole('searchbox', { name: 'Search' }).fill('doc-management generate-links')
  await page.getByText('generateLinks', { exact: true }).click()
  await expect(page.getByText('Shape stated')).toBeVisible()
  await expect(page.getByText('integer, from 1, up to 20')).toBeVisible()
  await expectAccessible(page)
})

test('an exported sandbox lands on the same screen in a second workbench, which asks for its token @sweep', async ({
  page,
  context,
  sandbox,
  openPortal,
  openConsole,
  openReproduction,
}, testInfo) => {
  await openPortal(STORE)
  await button(page, 'Next page').click()
  await expect.poll(async () => (await sandbox.state()).place).toEqual({ ...STORE, to: `${STORE.to}?page=2` })
  await openConsole('/sandboxes')
  await button(page, 'Export').click()
  const { name, bytes } = await download(page, button(page, 'Save the file'))

  const second = await startWorkbench({ built: true, token: 'shared' })
  try {
    const other = await context.newPage()
    await other.goto(`${second.apiUrl}/sandboxes`)
    await other.getByLabel('Token').fill('shared')
    await button(other, 'Continue').click()
    await other.locator('input[type=file]').setInputFiles(file(name, bytes.subarray(0, 1000)))
    await expect(other.getByRole('alert')).toContainText('cut short or damaged')
    await other.locator('input[type=file]').setInputFiles(file(name, bytes))
    const portal = await newTab(other, other.getByRole('link', { name: 'Open where it was exported' }))
    await expect(portal.getByText(/^26–50 of/)).toBeVisible()
    await expect(other.getByRole('banner')).toContainText('No faults')
    await expectAccessible(other)
  } finally {
    await second.stop()
  }

  await writeFile(testInfo.outputPath(name), bytes)
  await openReproduction(testInfo.outputPath(name))
  await expect(page.getByText(/^26–50 of/)).toBeVisible()
})

test("the badge names the sandbox's faults, covers no control, and says when the sandbox is gone @sweep", async ({
  page,
  context,
  workbench,
}) => {
  const sandbox = await workbench.createSandbox()
  // Its shadow root is closed to every other test.
  await page.addInitScript(() => {
    const { attachShadow } = Element.prototype
    Element.prototype.attachShadow = function () {
      return attachShadow.call(this, { mode: 'open' })
    }
  })
  await page.goto(sandbox.url(STORE))
  await expect(page.getByText(/^1–25 of/)).toBeVisible()
  await sandbox.addFault({ match: { endpoint: 'PutObject' }, effect: { kind: 'drop' } })
  const badge = page.getByRole('complementary', { name: 'Workbench' }).getByRole('link')
  await expect(badge).toContainText('PutObject: dropped connection, always')
  await sandbox.setNetwork({ latencyMs: [1, 2] })
  await sandbox.setDialect('loose')
  await sandbox.setPool({ rememberDevices: true })
  await expect(badge).toContainText(/Dialect: loose.*Network: 1 to 2 ms.*User pool: /)
  await expect(badge).toHaveAttribute('href', `${workbench.apiUrl}/faults?sandbox=${sandbox.id}`)
  await expectAccessible(page)

  for (const width of [1440, 390]) {
    await page.setViewportSize({ width, height: 844 })
    const edges = await page
      .locator('main :is(a, button, input)')
      .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().right))
    expect(Math.max(...edges)).toBeLessThanOrEqual((await badge.boundingBox()).x)
  }

  await sandbox.delete()
  const gone = page.getByRole('dialog', { name: `Sandbox ${sandbox.id.slice(0, 7)} is gone` })
  await expect(gone).toBeVisible()
  await page.reload()
  await expect(gone).toBeVisible()

  const fresh = await context.newPage()
  await fresh.goto(new URL(sandbox.portalUrl).origin)
  await expect(fresh.getByRole('heading', { name: 'Sign in' })).toBeVisible()
  await gone.getByRole('link', { name: 'Continue in sandbox default' }).click()
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible()
})

test('a held call is listed, and its Release button lets it go on', async ({ page, sandbox, openConsole }) => {
  await openConsole('/faults')
  await sandbox.addFault({ match: { endpoint: 'getUserDetails' }, effect: { kind: 'hold' }, times: 1 })
  const details = sandbox.as(STORE.as).call('getUserDetails')
  await expect(page.getByRole('banner')).toContainText('1 held')
  await page.getByRole('button', { name: 'Release getUserDetails' }).click()
  expect(await details).toMatchObject({ email: STORE.as })
  await expect(page.getByRole('banner')).toContainText('No faults')
})

test('a checkpoint shows what changed, leads to its row, and takes an open tab back', async ({
  page,
  context,
  sandbox,
  openConsole,
}) => {
  await openConsole('/data')
  await page.getByRole('tab', { name: 'Checkpoints' }).click()
  await button(page, 'Make a checkpoint').click()
  await expect(page.getByText('Nothing has changed')).toBeVisible()
  const { id } = await sandbox.create.document({ title: 'Zeppelin report' })
  const portal = await context.newPage()
  await portal.goto(sandbox.url({ ...STORE, to: `${STORE.to}?search=zeppelin` }))
  await expect(portal.getByRole('link', { name: 'Zeppelin report' })).toBeVisible()

  await button(page, 'Read again').click()
  await page.getByRole('link', { name: `documents ${id}` }).click()
  await page.getByRole('table', { name: 'documents' }).getByRole('link', { name: 'acc-1001' }).click()
  await expect(page.getByRole('table', { name: 'accounts' })).toContainText('Pensioenfonds Waterlinie')
  await expectAccessible(page)

  await page.getByRole('tab', { name: 'Checkpoints' }).click()
  await button(page, 'Restore Checkpoint 1').click()
  await button(page, 'Restore').click()
  await expect(portal.getByText('Currently there are no documents to show')).toBeVisible()
})
