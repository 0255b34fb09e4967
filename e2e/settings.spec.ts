import { expect, expectAccessible, file, notice, test } from './support'
import { flip, pictureFile, press } from './support/administration'

const CLIENT = 'client@pension.example'

/** The grey of an image's middle pixel. The sample runs from 0 on the left to 255 on the right. */
function middleGrey(image) {
  const context = new OffscreenCanvas(240, 240).getContext('2d')
  context.drawImage(image, 0, 0)
  return context.getImageData(120, 120, 1, 1).data[0]
}

test('a picture needs consent, is cropped by keyboard, reaches the header and can be removed', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: '/settings/acc-1001' })
  await press(page, 'Add picture')
  const dialog = page.getByRole('dialog')
  const input = dialog.locator('input[type=file]')
  await expect(dialog.getByRole('button', { name: 'Save picture' })).toBeDisabled()
  await expect(input).toHaveCount(0)
  await flip(dialog.getByRole('checkbox', { name: /^I agree/ }))

  await input.setInputFiles(file('portrait.jpg', 'Not a picture'))
  await expect(dialog.getByRole('alert')).toContainText('empty/corrupted')
  await expect(dialog.getByRole('button', { name: 'Crop to fit' })).toHaveCount(0)

  await input.setInputFiles(pictureFile('portrait.png', 900, 300))
  await dialog.getByRole('button', { name: 'Crop to fit' }).press('Enter')
  const frame = dialog.getByRole('group', { name: /move the crop selection area/ })
  await expect(frame).toBeFocused()
  await expectAccessible(page)
  for (let step = 0; step < 20; step++) await page.keyboard.press('Shift+ArrowRight')
  await dialog.getByRole('button', { name: 'Use this crop' }).press('Enter')
  await press(dialog, 'Save picture')

  const picture = page
    .getByRole('banner')
    .getByRole('button', { name: /user menu/ })
    .locator('img')
  await expect(picture).toHaveJSProperty('naturalWidth', 240)
  await expect(picture).toHaveJSProperty('naturalHeight', 240)
  // The right-hand third has its middle at five sixths of 256.
  expect(await picture.evaluate(middleGrey)).toBeCloseTo(213, -1)

  await press(page, 'Remove picture')
  await press(page.getByRole('alertdialog'), 'Remove')
  await expect(picture).toHaveCount(0)
})

test('notification switches apply at once, are sent in order, and revert on failure', async ({
  page,
  sandbox,
  openPortal,
}) => {
  const writes = async () =>
    (await sandbox.journal()).filter(({ endpoint, status }) => endpoint === 'setNotification' && status === 200).length
  await sandbox.addFault({ match: { endpoint: 'setNotification' }, effect: { kind: 'delay', ms: 1500 }, times: 1 })
  await sandbox.addFault({
    match: { endpoint: 'setFundNotification' },
    effect: { kind: 'status', status: 500 },
    times: 1,
  })
  await openPortal({ as: CLIENT, to: '/notifications/acc-1001' })
  const [instant, monthly, funds, reports] = [/^Instant/, /^Monthly/, /^Fund notifications/, /^Reports/].map((name) =>
    page.getByRole('switch', { name }),
  )
  await flip(monthly)
  expect(await monthly.isChecked()).toBe(false)
  // Were these to overtake the slow first call, monthly updates would end up off.
  await flip(monthly)
  await flip(instant)
  await expect.poll(writes).toBe(3)

  await flip(reports)
  await expect(notice(page, 'Your changes could not be saved. Try saving again.')).toBeVisible()
  await expect(reports).toBeChecked()

  await sandbox.addFault({
    match: { endpoint: 'setFundNotification' },
    effect: { kind: 'fail-after-commit' },
    times: 1,
  })
  await flip(funds)
  // The page's own read, one to find out after each 500, and one for what the saved change made stale.
  await expect
    .poll(async () => (await sandbox.journal()).filter(({ endpoint }) => endpoint === 'getFundNotifications').length)
    .toBe(4)
  await expect(funds).not.toBeChecked()
  await expect(reports).toBeDisabled()

  await page.reload()
  await expect(monthly).toBeChecked()
  await expect(instant).not.toBeChecked()
})

test('fund notifications are neither shown nor loaded without access to funds', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await openPortal({ as: 'financial@pension.example', to: '/notifications/acc-1001' })
  await expect(page.getByRole('switch')).toHaveCount(3)
  const called = (await sandbox.journal()).map(({ endpoint }) => endpoint)
  expect(called).toContain('getNotifications')
  expect(called).not.toContain('getFundNotifications')

  const note = page.getByText('sent to client users only')
  await expect(note).toBeHidden()
  await openPortal({ as: 'contributor@assetmanager.example', to: '/notifications' })
  await expect(note).toBeVisible()
})
