import { expect, expectAccessible, notice, test } from './support'

test("insights come in the account's locale and follow the user's preferences", async ({ page, openPortal }) => {
  await openPortal({ as: 'client@pension.example', to: '/insights/acc-1001' })
  const titles = page.getByRole('article').getByRole('heading')
  await expect(titles.first()).toHaveText('Hedging interest rate risk through the Dutch pension transition')

  await page.getByRole('link', { name: 'Preferences', exact: true }).click()
  await expect(page.getByRole('main').getByRole('heading', { level: 3 })).toHaveText([
    'Region',
    'Responsible investing',
    'Products',
    'Topic',
  ])
  await page.getByText('Asia', { exact: true }).click()
  await page.getByRole('button', { name: 'Save preferences' }).click()
  await expect(notice(page, 'Preferences are successfully updated')).toBeVisible()

  // This insight's author is not published.
  await page.getByRole('link', { name: 'Insights', exact: true }).click()
  await expect(titles).toHaveText(['Local currency debt: two bets in one bond'])
  await titles.getByRole('link').click()
  await expect(page.getByRole('dialog')).toContainText('Hedging removes much of both.')
})

test('a locale that the content lacks falls back to international English', async ({ page, sandbox, openPortal }) => {
  const effect = { kind: 'status', status: 400, message: 'Unknown locale: en-NL' }
  await sandbox.addFault({ match: { endpoint: 'listContentEntries' }, effect, times: 1 })
  await openPortal({ as: 'client@pension.example', to: '/insights/acc-1001' })
  await expect(page.getByRole('article').first()).toBeVisible()
  await expect(page.getByText('through the Dutch pension transition')).toHaveCount(0)
  const calls = (await sandbox.journal()).filter(({ endpoint }) => endpoint === 'listContentEntries')
  expect(calls.map(({ url }) => new URL(url).searchParams.get('locale'))).toEqual(['en-INT', 'en-NL'])
})

test('events that are still to come are listed, the soonest first', async ({ page, openPortal }) => {
  await openPortal({ as: 'multi@consultant.example', to: '/events/acc-1006' })
  await expect(page.getByRole('article').getByRole('heading')).toHaveText([
    'Quarterly market outlook',
    'Hedging for trustees',
    'Climate scenarios in practice',
    'Alternative credit day',
  ])
})

test("the video widget's entry plays offline, and a third party's waits for consent", async ({ page, openPortal }) => {
  await openPortal({ as: 'altis@wholesale.example', to: '/dashboard/acc-1004' })
  await page.getByRole('region', { name: 'Videos' }).getByRole('link', { name: 'Why we rebalance' }).click()
  await expect(page.locator('video')).toHaveJSProperty('duration', 9)
  await page.keyboard.press('Escape')
  await expectAccessible(page)
  await page.getByRole('link', { name: 'Webinar: the year ahead' }).click()
  await expect(page.getByText('This video needs your consent')).toBeVisible()
  await expect(page.locator('iframe')).toHaveCount(0)
})
