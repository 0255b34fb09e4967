import { personaId } from '~seeds/personas'
import { expect, expectAccessible, notice, test } from './support'
import { flip, pictureFile, press } from './support/administration'
import { ADMIN, tick, uploadClean } from './support/document-management'

const CLIENT = 'client@pension.example'
const dateField = (scope, label) => scope.getByRole('group', { name: label })
const typeDate = (scope, label, keys) => dateField(scope, label).getByRole('spinbutton').first().pressSequentially(keys)
const calls = async (sandbox, name) => (await sandbox.journal()).filter(({ endpoint }) => endpoint === name)

test('an impossible or half-typed date holds Save until it is mended or given up', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await sandbox.create.document({ id: 'doc-dates' })
  await openPortal({ as: ADMIN, to: '/edit-document/doc-dates' })
  for (const [label, keys, problem, wayOut] of [
    ['Publication date', '31/4/2047', 'That date does not exist', /^Keep \d/],
    ['Expiration date', '31/6/2047', 'That date does not exist', 'Leave it empty'],
    ['Expiration date', '31062047', 'That date does not exist', 'Leave it empty'],
    ['Expiration date', '30/6', 'That date is not complete', 'Leave it empty'],
  ]) {
    await typeDate(page, label, keys)
    await page.keyboard.press('Tab')
    await page.getByLabel('Title').focus()
    await expect(page.getByText(problem)).toBeVisible()
    await press(page, 'Save changes')
    await expect(dateField(page, label).getByRole('spinbutton').first()).toBeFocused()
    await press(page, 'Save changes')
    await page.getByRole('button', { name: wayOut }).click()
    await expect(page.getByText(problem)).toBeHidden()
  }
  await typeDate(page, 'Expiration date', '30/6')
  await page.keyboard.press('Enter')
  await expect(page.getByText('That date is not complete')).toBeVisible()
  await expectAccessible(page)
  expect(await calls(sandbox, 'updateDocument')).toEqual([])
  await page.keyboard.type('2047')
  await press(page, 'Save changes')
  await expect(page.getByText('30 Jun 2047')).toBeVisible()
})

test('an impossible publication date holds Next', async ({ page, openPortal }) => {
  await openPortal({ as: ADMIN, to: '/add-client-document/acc-1001' })
  await uploadClean(page, 'NLWAT001 fee note.pdf')
  await press(page, 'Next')
  await tick(page, /^Other/)
  await press(page, 'Next')
  await typeDate(page, 'Publication date', '31/4/2047')
  await press(page, 'Next')
  await expect(page.getByText('That date does not exist')).toBeVisible()
  await expect(dateField(page, 'Publication date').getByRole('spinbutton').first()).toBeFocused()
})

test("the browser's Back asks before it closes a dialog with input", async ({ page, openPortal }) => {
  await openPortal({ as: ADMIN, to: '/user/' + personaId(CLIENT) })
  await page
    .getByRole('link', { name: /^Stichting|Pensioenfonds/ })
    .first()
    .click()
  await press(page, 'Edit')
  await page.getByLabel('Service').fill('Advice')
  await page.evaluate(() => history.back())
  await press(page.getByRole('alertdialog', { name: 'Leave this page?' }), 'Stay')
  await expect(page.getByLabel('Service')).toHaveValue('Advice')
  await page.evaluate(() => history.back())
  await press(page, 'Leave')
  await expect(page).toHaveURL(/\/user\//)
})

test("an impossible date holds a process's Save", async ({ page, sandbox, openPortal }) => {
  await openPortal({ as: ADMIN, to: '/ongoing-process/acc-1001' })
  await press(page, 'Edit process')
  const legal = page.getByRole('group', { name: 'Legal workstream' })
  await typeDate(legal, 'End date', '31/6/2047')
  await press(page, 'Save')
  await expect(dateField(legal, 'End date').getByRole('spinbutton').first()).toBeFocused()
  expect(await calls(sandbox, 'putOnboardingTransition')).toEqual([])
})

test('switches that are on their way outlast a reload', async ({ page, sandbox, openPortal }) => {
  await openPortal({ as: CLIENT, to: '/notifications/acc-1001' })
  await sandbox.addFault({ match: { endpoint: 'setFundNotification' }, effect: { kind: 'delay', ms: 2000 } })
  const switches = ['Fact sheets', 'Commentaries', 'Reports'].map((name) =>
    page.getByRole('switch', { name: new RegExp(`^${name}`) }),
  )
  for (const control of switches) await flip(control)
  page.on('dialog', (dialog) => dialog.accept())
  await page.reload()
  await expect.poll(async () => (await calls(sandbox, 'setFundNotification')).length).toBe(3)
  await page.reload()
  for (const control of switches) await expect(control).not.toBeChecked()
})

test('a WebP named .png is refused before it is uploaded, and saving cannot be cancelled halfway', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await openPortal({ as: ADMIN, to: '/portal-account/acc-1003' })
  await page.getByRole('button', { name: /(Add|Change) logo/ }).click()
  const webp = await page.evaluate(
    () =>
      Object.assign(document.createElement('canvas'), { width: 40, height: 40 }).toDataURL('image/webp').split(',')[1],
  )
  const input = page.locator('input[type="file"]')
  await input.setInputFiles({ name: 'Logo.png', mimeType: 'image/png', buffer: Buffer.from(webp, 'base64') })
  await expect(page.getByText("Logo.png couldn't be uploaded.")).toBeVisible()
  expect(await calls(sandbox, 'generateImageLinks')).toEqual([])

  await input.setInputFiles(pictureFile('Logo.png', 40, 40))
  await expect(page.getByText('Uploaded successfully')).toBeVisible()
  await sandbox.addFault({ match: { endpoint: 'setAccountLogo' }, effect: { kind: 'hang' } })
  await press(page, 'Save logo')
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeDisabled()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeVisible()
  await expect(notice(page, 'logo')).toBeHidden()
})
