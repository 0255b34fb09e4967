import { expect, settled, test } from './support'

const cardTitles = (page) => page.getByRole('main').getByRole('heading', { level: 2 })

test('the dashboard makes no call twice, and a slow widget holds up no other', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await sandbox.addFault({ match: { path: '/coverage-ratio' }, effect: { kind: 'hang' } })
  await openPortal({ as: 'client@pension.example', to: '/dashboard/acc-1001' })
  await expect(cardTitles(page)).toHaveCount(17)
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(1)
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
    'Coverage ratio',
    'Performance',
    'Asset mix',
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
