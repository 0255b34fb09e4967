import { expect, settled, test } from './support'

const cardTitles = (page) => page.getByRole('main').getByRole('heading', { level: 2 })

test('the dashboard makes no call twice, and a slow widget holds up no other', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await sandbox.addFault({ match: { path: '/coverage-ratio' }, effect: { kind: 'hang' } })
  await openPortal({ as: 'client@pension.example', to: '/dashboard/acc-1001' })
  await expect(cardTitles(page)).toHaveCount(18)
  // Its card, and its place among what is waiting.
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(2)
  await expect(
    page.getByRole('region', { name: 'Coverage ratio' }).getByRole('status', { name: 'Loading' }),
  ).toBeVisible()

  const calls = (await sandbox.journal()).map(({ method, url, request }) => `${method} ${url} ${request.body}`)
  expect(calls.filter((call, index) => calls.indexOf(call) !== index)).toEqual([])
})

test('the financial role gets only the financial widgets, each linked to its page', async ({ page, openPortal }) => {
  await openPortal({ as: 'financial@pension.example', to: '/dashboard/acc-1001' })
  await settled(page)
  await expect(cardTitles(page)).toHaveText([
    'Waiting for you',
    'Asset mix',
    'Performance',
    'Coverage ratio',
    'Documents',
    'Statement of changes',
    'Transactions',
    'Collateral',
    'Accounting asset mix',
  ])
  await expect(page.getByRole('alert')).toHaveCount(0)
  await cardTitles(page).getByRole('link', { name: 'Accounting asset mix' }).click()
  await expect(page).toHaveURL('/placeholder/acc-1001')
})

test('a phone shows what is waiting first, and a zoomed window is not covered', async ({ page, openPortal }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await openPortal({ as: 'client@pension.example', to: '/dashboard/acc-1001' })
  await expect(cardTitles(page)).toHaveCount(18)
  await settled(page)
  const menu = page.getByRole('navigation', { name: 'Bottom menu' })
  const bottomOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom)
  const screenEnd = (await menu.boundingBox()).y
  const waiting = page.getByRole('region', { name: 'Waiting for you' })
  expect(await bottomOf(waiting.getByRole('heading', { level: 3 }).last())).toBeLessThan(screenEnd)
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(2695)

  await menu.getByRole('link', { name: 'Documents' }).click()
  expect(await bottomOf(page.getByRole('rowheader').nth(2))).toBeLessThan(screenEnd)
  await page.getByRole('button', { name: 'Filters' }).click()
  await expect(page.getByRole('group', { name: 'Published from' })).toBeVisible()

  // 1280 by 720 at 400%.
  await page.setViewportSize({ width: 320, height: 180 })
  await page.getByRole('rowheader').first().scrollIntoViewIfNeeded()
  await expect(page.getByRole('banner')).not.toBeInViewport()
  await expect(menu).not.toBeInViewport()
})

test('the account selection reads an account only once its row is in view', async ({ page, sandbox, openPortal }) => {
  await page.setViewportSize({ width: 1440, height: 500 })
  await openPortal({ as: 'admin@assetmanager.example', to: '/select-client' })
  const read = async () => (await sandbox.calls({ endpoint: 'getClientAccountWidgets' })).length
  await expect.poll(read).toBeGreaterThan(0)
  await settled(page)
  const atFirst = await read()
  expect(atFirst).toBeLessThan(6)
  await page.getByRole('rowheader').last().scrollIntoViewIfNeeded()
  await expect.poll(read).toBeGreaterThan(atFirst)
})
