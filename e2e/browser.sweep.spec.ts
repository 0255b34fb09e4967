import { startTranslator } from '~portal/testing/translator'
import { expect, exportTable, file, notice, settled, signIn, test } from './support'

const CLIENT = 'client@pension.example'
const PHONE = { width: 390, height: 844 }

const button = (page, name) => page.getByRole('button', { name, exact: true })
const upload = async (page, name) => {
  await page.locator('input[type=file]').first().setInputFiles(file(name))
  await expect(page.getByText('Uploaded successfully')).toBeVisible()
}

async function translate(page) {
  await settled(page)
  const isPatched = () => page.evaluate(() => !String(Node.prototype.removeChild).includes('[native code]'))
  expect(await isPatched(), 'Node is patched before any translation').toBe(false)
  const translator = await page.evaluateHandle(startTranslator)
  expect(await isPatched()).toBe(true)
  return async () => {
    await expect(page.locator('h1 font')).not.toHaveCount(0)
    expect(await translator.evaluate(({ staleTexts }) => staleTexts())).toEqual([])
  }
}

test('a client signs in, pages and submits a file on a translated page', async ({ page, openPortal }) => {
  await openPortal({ to: '/login' })
  const expectNothingStale = await translate(page)
  await signIn(page, CLIENT)
  await page.getByRole('link', { name: 'Documents', exact: true }).first().click()
  await button(page, 'Next page').click()
  await expect(page.getByText(/^26–50 of/)).toBeVisible()
  await page.getByRole('checkbox', { name: 'Select all on this page' }).press('Space')
  await expect(page.getByText('25 documents selected')).toBeVisible()
  await expectNothingStale()

  await page.getByRole('link', { name: 'Ongoing process' }).first().click()
  await page.getByRole('link', { name: 'Upload Authorised signatory list' }).click()
  await upload(page, 'Signatories.pdf')
  await button(page, 'Submit').click()
  await expect(page.getByText(/^Submitted on/)).toBeVisible()
  await expectNothingStale()
})

test('staff go through a wizard on a translated page', async ({ page, openPortal }) => {
  await openPortal({ as: 'admin@assetmanager.example', to: '/add-client-document/acc-1001' })
  const expectNothingStale = await translate(page)
  await upload(page, 'NLWAT001 fee note.pdf')
  await button(page, 'Next').click()
  await page.getByLabel('Title').fill('Fee note')
  await expect(page.getByText('8 of 200 characters')).toBeVisible()
  await expectNothingStale()
  await button(page, 'Back').click()
  await expect(page.getByText('Uploaded successfully')).toBeVisible()
  await expectNothingStale()
})

test('offline, the open form stays through the menu, a new page and a stray file', async ({ page, openPortal }) => {
  await page.setViewportSize(PHONE)
  await openPortal({ as: CLIENT, to: '/send-document/acc-1001' })
  const title = page.getByLabel('Title')
  await title.fill('Half written')
  await page.context().setOffline(true)
  for (const control of [
    button(page, 'Menu'),
    button(page, 'Cookie settings'),
    page.getByRole('navigation', { name: 'Bottom menu' }).getByRole('link', { name: 'Performance' }),
  ]) {
    await control.click()
    await expect(notice(page, 'You are offline')).toBeVisible()
    await page.getByRole('region', { name: 'Notices' }).getByRole('button', { name: 'Dismiss' }).click()
  }
  const wasLeftToBrowser = await page.getByRole('heading', { level: 1 }).evaluate((heading) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File(['x'], 'Report.pdf'))
    const send = (type) => heading.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }))
    return [send('dragover'), send('drop')]
  })
  expect(wasLeftToBrowser).toEqual([false, false])
  await expect(notice(page, 'The file was not added')).toBeVisible()

  await page.context().setOffline(false)
  await button(page, 'Menu').click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(title).toHaveValue('Half written')
})

test('a first export that is tried offline says so, and works once the connection is back', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: '/funds-overview/acc-1001' })
  await settled(page)
  await page.context().setOffline(true)
  await button(page, 'Export').click()
  await page.getByRole('menuitem', { name: 'CSV file' }).click()
  await expect(notice(page, 'You are offline')).toBeVisible()
  await page.context().setOffline(false)
  expect((await exportTable(page)).name).toMatch(/^My funds NLWAT001 /)
})

test('an old browser that blocks site data is told so, and can sign in', async ({ page, openPortal }) => {
  await openPortal({ to: '/login' })
  await page.addInitScript(() => {
    delete AbortSignal.timeout
    for (const name of ['localStorage', 'sessionStorage']) {
      const get = () => {
        throw new DOMException('Access is denied for this document.', 'SecurityError')
      }
      Object.defineProperty(window, name, { get, configurable: true })
    }
  })
  await page.reload()
  await expect(page.getByRole('region', { name: 'Outdated browser' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Blocked site data' })).toContainText('Allow cookies and site data')
  await signIn(page, CLIENT)
  await expect(page.getByText('Shared with you')).toBeVisible()
})

test('on paper, a chart from a phone fills its card, and an open insight stands alone', async ({
  page,
  openPortal,
}) => {
  await page.setViewportSize(PHONE)
  await openPortal({ as: CLIENT, to: '/performance/acc-1001?period=3Y' })
  const chart = page.getByRole('img', { name: 'Cumulative return' })
  await expect(chart).toBeVisible()
  await page.emulateMedia({ media: 'print' })
  await expect(chart).toHaveAttribute('viewBox', /^0 0 640 /)
  await expect(page.getByRole('table', { name: 'Monthly returns' }).locator('tbody tr')).toHaveCount(36)
  await expect(page.getByText('1–12 of 36')).toBeHidden()
  await expect(page.getByText('Amounts in').filter({ visible: true })).toHaveCount(1)

  await page.emulateMedia({ media: 'screen' })
  await button(page, 'Menu').click()
  await page.getByRole('dialog').getByRole('link', { name: 'Insights' }).click()
  await page.locator('main a[href*="entry="]').first().click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.emulateMedia({ media: 'print' })
  await expect(page.locator('main')).toBeHidden()
  await expect(page.getByRole('dialog')).toBeVisible()
})

test.describe('on a phone in Tokyo', () => {
  test.use({ viewport: PHONE, timezoneId: 'Asia/Tokyo' })

  test("staff's links and a table's totals have room, and a creation is on the reader's day", async ({
    page,
    sandbox,
    openPortal,
  }) => {
    const evening = '2020-03-01T20:00:00.000Z'
    await sandbox.changeData([
      { update: 'accounts', where: { id: 'acc-1001' }, set: { createdAt: evening } },
      { update: 'activity', where: { description: 'Created the account' }, set: { occurredAt: evening } },
    ])
    await openPortal({ as: 'admin@assetmanager.example', to: '/select-client' })
    const link = page.getByRole('link', { name: 'Perform admin tasks: Pensioenfonds Waterlinie' })
    expect((await link.boundingBox()).height, 'one line').toBeLessThan(30)
    await link.click()
    await expect(page.getByText('2 Mar 2020')).toBeVisible()
    await page.goto('/portal-account/acc-1001?tab=activity&dateFrom=2020-03-02&dateTo=2020-03-02')
    await expect(page.getByRole('row', { name: /Created the account/ })).toContainText('2 Mar 2020, 05:00')

    await page.goto('/asset-mix-ibor/acc-1001')
    const totals = page.getByRole('table', { name: 'Unsettled trades' }).locator('tfoot td:visible')
    await expect(totals.first()).toContainText(/\d/)
    expect(
      await totals.evaluateAll((cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length),
    ).toBe(0)
  })
})
