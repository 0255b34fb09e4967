import { expect, expectAccessible, settled, test } from './support'

const CLIENT = 'client@pension.example'
const mainMenu = (page) => page.getByRole('navigation', { name: 'Main' })

test('a client who is being onboarded lands on the process', async ({ page, openPortal }) => {
  await openPortal({ as: 'onboarding@insurer.example' })
  await expect(page).toHaveURL('/ongoing-process/acc-1002')
})

test('the switcher changes account by keyboard, and pages without one keep it', async ({ page, openPortal }) => {
  await openPortal({ as: 'multi@consultant.example', to: '/security/acc-1001' })
  await page.getByRole('button', { name: /^Switch: Pensioenfonds Waterlinie/ }).press('Enter')
  await expect(page.getByRole('menuitem')).toHaveCount(4)
  await expectAccessible(page)
  await page.keyboard.type('grunwald')
  await expect(page.getByRole('menuitem')).toHaveCount(1)
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL('/dashboard/acc-1005')
  await expect(page.getByRole('banner')).toContainText('Stiftung Grünwaldtal')
  await expect(mainMenu(page).getByRole('link', { name: 'Coverage ratio' })).toHaveCount(0)

  await page.goto('/disclaimer')
  await expect(page.getByRole('banner')).toContainText('Stiftung Grünwaldtal')
  await page.goto('/document-store?search=view')
  await expect(page).toHaveURL('/document-store/acc-1005?search=view')
})

test("an admin visits a client's dashboard, performs admin tasks and goes back", async ({ page, openPortal }) => {
  await openPortal({ as: 'admin@assetmanager.example' })
  await expect(page).toHaveURL('/admin')
  await mainMenu(page).getByRole('link', { name: 'Select a client' }).click()
  await page.getByRole('link', { name: 'Visit client dashboard: Fondo Pensione Valdorsa' }).click()
  await expect(page.getByRole('banner')).toContainText('Client view')
  await expect(page.getByRole('region', { name: 'Help for administrators' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Your relationship manager' })).toHaveCount(0)
  await page.getByRole('banner').getByRole('link', { name: 'Perform admin tasks' }).click()
  await expect(page).toHaveURL('/portal-account/acc-1003')
  await expect(mainMenu(page).locator('[aria-current]')).toHaveText('Portal accounts')
  await mainMenu(page).getByRole('link', { name: 'Fondo Pensione Valdorsa' }).click()
  await page.getByRole('banner').getByRole('link', { name: 'Go back to my dashboard' }).click()
  await expect(page).toHaveURL('/admin')
})

test('the skip link, the footer menu and the heading guide the keyboard @sweep', async ({ page, openPortal }) => {
  await openPortal({ as: 'outsider@fondo.example', to: '/legal/acc-1003' })
  await expect(page.getByRole('banner')).toContainText('Fondo Pensione Valdorsa')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main')).toBeFocused()

  const disclaimer = page.getByRole('navigation', { name: 'Footer' }).getByRole('link', { name: 'Disclaimer' })
  await disclaimer.press('Enter')
  await expect(page).toHaveURL('/disclaimer/acc-1003')
  await expect(page.getByRole('heading', { name: 'Disclaimer' })).toBeFocused()
  await expect(disclaimer).toHaveAttribute('aria-current', 'page')
  await expect(page.getByText('For institutional investors only · Italy')).toBeVisible()
  await expect(page).toHaveTitle('Disclaimer | Client Portal')
})

test("the relationship manager's card opens on hover or focus, moves nothing, and closes after 8 s @sweep", async ({
  page,
  openPortal,
}) => {
  await page.clock.install()
  await openPortal({ as: CLIENT, to: '/security/acc-1001' })
  const card = page.getByRole('region', { name: 'Your relationship manager' })
  const [opener, email] = [card.getByRole('button'), card.getByRole('link', { name: 'manager@assetmanager.example' })]
  const footerMenu = page.getByRole('navigation', { name: 'Footer' })
  await opener.scrollIntoViewIfNeeded()
  await settled(page)
  const before = await footerMenu.boundingBox()
  await expect(email).toBeHidden()
  await page.clock.pauseAt(Date.now() + 60_000)
  await opener.hover()
  await expect(email).toHaveAttribute('href', 'mailto:manager@assetmanager.example')
  await expect(card.getByRole('link').last()).toHaveAttribute('href', /^tel:\+\d+$/)
  expect(await footerMenu.boundingBox()).toEqual(before)
  await page.clock.runFor(7900)
  await expect(email).toBeVisible()
  await page.clock.runFor(200)
  await expect(email).toBeHidden()

  await opener.focus()
  await expect(email).toBeVisible()
  await page.keyboard.press('Tab')
  await page.clock.runFor(9000)
  await expect(email).toBeFocused()
})

test('on a phone the bottom menu marks the page, and its drawer has all the others', async ({ page, openPortal }) => {
  await page.setViewportSize({ width: 360, height: 740 })
  await openPortal({ as: CLIENT, to: '/security/acc-1001' })
  const menu = page.getByRole('navigation', { name: 'Bottom menu' })
  await menu.getByRole('link', { name: 'Documents' }).click()
  await expect(menu.locator('[aria-current=page]')).toHaveAttribute('href', '/document-store/acc-1001')
  await settled(page)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  await menu.getByRole('button', { name: 'Menu' }).click()
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('dialog').getByRole('link', { name: 'Collateral' }).click()
  await expect(page).toHaveURL('/collateral-data/acc-1001')
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('consent is asked once and can be changed, and an outdated browser is told once @sweep', async ({
  page,
  openPortal,
}) => {
  await page.addInitScript(() => (CSS.supports = () => false))
  await openPortal({ to: '/disclaimer' })
  const banners = page.getByRole('region', { name: /Cookie consent|Outdated browser/ })
  await expect(banners).toHaveCount(2)
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Dismiss' }).click()
  await page.getByRole('button', { name: 'Accept cookies' }).click()
  await page.reload()
  await settled(page)
  await expect(banners).toHaveCount(0)

  await page.getByRole('button', { name: 'Cookie settings' }).click()
  await expect(page.getByRole('radio', { name: /All cookies/ })).toBeChecked()
  await expectAccessible(page)
  await page.getByText('Functional only').click()
  await page.getByRole('button', { name: 'Save choice' }).click()
  await page.reload()
  await page.getByRole('button', { name: 'Cookie settings' }).click()
  await expect(page.getByRole('radio', { name: /Functional only/ })).toBeChecked()
})

test('offline, the link to a new page keeps the open one, and works once the connection is back', async ({
  page,
  context,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: '/security/acc-1001' })
  await expect(page.getByRole('banner')).toContainText('Waterlinie')
  await settled(page)
  await context.setOffline(true)
  await page.getByRole('link', { name: 'Legal information' }).click()
  await expect(page.getByRole('alert')).toContainText('You are offline')
  await expect(page).toHaveURL('/security/acc-1001')
  await context.setOffline(false)
  await page.getByRole('link', { name: 'Legal information' }).click()
  await expect(page.getByRole('heading', { name: 'Legal information' })).toBeVisible()
})

test('an old host sends the browser to the same page on the new one', async ({ page, sandbox, baseURL }) => {
  const newOrigin = baseURL.replace('127.0.0.1', 'localhost')
  await sandbox.overrideConfig({ hostRedirects: { '127.0.0.1': newOrigin } })
  await page.goto(sandbox.url({ to: '/security?from=mail' }), { waitUntil: 'commit' })
  await expect(page).toHaveURL(`${newOrigin}/security?from=mail`)
  await expect(page.getByRole('heading', { name: 'Security' })).toBeVisible()
})
