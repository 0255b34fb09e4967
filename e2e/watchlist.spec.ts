import { expect, notice, test } from './support'

const [GLOBAL_EQUITY, EURO_CREDIT] = ['Global Equity Fund I', 'Euro Credit Fund I']
const ADDED_GLOBAL_EQUITY = '200 fund-favourites/LU9100000009?clientId=acc-1001'

const star = (page, name) => page.getByRole('button', { name: `Watch ${name}` })
const expectWatched = (page, name, watched) => expect(star(page, name)).toHaveAttribute('aria-pressed', String(watched))

async function writes(sandbox) {
  const calls = (await sandbox.journal()).filter(({ path }) => path.includes('/fund-favourites/'))
  return calls.reverse().map(({ status, url }) => `${status} ${url.split('/v1/').at(-1)}`)
}

// The page's timers stand still, so that the five seconds pass only when a test says so.
test.beforeEach(async ({ page, openPortal }) => {
  await page.clock.install()
  await openPortal({ as: 'multi@consultant.example', to: '/funds-overview/acc-1001' })
  await expect(star(page, GLOBAL_EQUITY)).toBeEnabled()
  await page.clock.pauseAt(Date.now() + 20_000)
})

test('nothing is sent before 5 s, after undo, or for toggles that cancel out', async ({ page, sandbox }) => {
  await star(page, EURO_CREDIT).click()
  await expectWatched(page, EURO_CREDIT, true)
  await page.clock.runFor(4900)
  await page.getByRole('button', { name: 'Undo' }).click()
  await expectWatched(page, EURO_CREDIT, false)
  for (let press = 0; press < 2; press++) await star(page, EURO_CREDIT).click()
  for (let press = 0; press < 3; press++) await star(page, GLOBAL_EQUITY).click()
  await page.clock.runFor(4900)
  await page.getByRole('tab', { name: 'My watchlist' }).click()
  await expect(page.getByRole('table', { name: 'My watchlist' }).getByRole('rowheader')).toHaveCount(4)
  expect(await writes(sandbox)).toEqual([])

  await page.clock.runFor(100)
  await expect.poll(() => writes(sandbox)).toEqual([ADDED_GLOBAL_EQUITY])
  await expectWatched(page, GLOBAL_EQUITY, true)
})

test('after a switch of account, the change still goes to the first @sweep', async ({ page, sandbox }) => {
  await star(page, GLOBAL_EQUITY).click()
  await page.clock.resume()
  await page.getByRole('button', { name: /^Switch/ }).click()
  await page.getByRole('menuitem', { name: /Grünwaldtal/ }).click()
  await expect(page).toHaveURL(/acc-1005/)
  await page.clock.fastForward(5000)
  await expect.poll(() => writes(sandbox)).toEqual([ADDED_GLOBAL_EQUITY])
})

test('signing out sends the change at once @sweep', async ({ page, sandbox }) => {
  await star(page, GLOBAL_EQUITY).click()
  await page.getByRole('button', { name: /user menu/ }).click()
  await page.getByRole('menuitem', { name: 'Sign out' }).click()
  await expect.poll(() => writes(sandbox)).toEqual([ADDED_GLOBAL_EQUITY])
  await expect(notice(page, "Added to 'fund watchlist'")).toBeHidden()
  await page.clock.resume()
  await expect(page.getByLabel('E-mail address')).toBeVisible()
})

test('closing the tab sends the change at once', async ({ page, sandbox }) => {
  await star(page, GLOBAL_EQUITY).click()
  await expectWatched(page, GLOBAL_EQUITY, true)
  await page.close({ runBeforeUnload: true })
  await expect.poll(() => writes(sandbox)).toEqual([ADDED_GLOBAL_EQUITY])
})

test('a change that fails while the page reloads is told of afterwards', async ({ page, sandbox }) => {
  await sandbox.addFault({ match: { endpoint: 'addFundFavourite' }, effect: { kind: 'status', status: 500 } })
  await star(page, GLOBAL_EQUITY).click()
  await page.clock.resume()
  await page.reload()
  await expect(notice(page, `${GLOBAL_EQUITY} could not be added to your watchlist`)).toBeVisible()
  await expectWatched(page, GLOBAL_EQUITY, false)
})
