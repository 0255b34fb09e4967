import { matchRoutes } from 'react-router-dom'
import { routes } from '../client/src/app/routes'
import { expect, expectAccessible, settled, test } from './support'
import { PAGES } from './support/pages'

/** Every private page makes these, so they are failed once rather than on each. */
const SHELL_CALLS = [
  'getUserDetails',
  'listOwnAccounts',
  'listSelectableAccounts',
  'getClientAccount',
  'getClientAccountWidgets',
]
/** Pictures. Without them a page is whole, and shows initials or a plain background. */
const DECORATION = ['getOwnAvatar', 'GetAsset']

const FAILURES = [{ kind: 'status', status: 500 }, { kind: 'malformed' }]

async function expectEachFailureShown(page, sandbox, endpoints) {
  for (const endpoint of endpoints) {
    for (const effect of FAILURES) {
      await test.step(`${endpoint}: ${effect.kind}`, async () => {
        await sandbox.clearFaults()
        await sandbox.addFault({ match: { endpoint }, effect })
        await page.reload({ waitUntil: 'commit' })
        await expect(
          page
            .getByRole('alert')
            .or(page.getByText(/could not be loaded/))
            .first(),
        ).toBeVisible()
        await settled(page)
      })
    }
  }
}

test('every route has a page in the list', () => {
  const opened = PAGES.map(({ to }) => matchRoutes(routes, to.split('?')[0])?.[0].route)
  expect(routes.filter((route) => !opened.includes(route)).map(({ path }) => path)).toEqual([])
})

for (const { as, to } of PAGES) {
  test(`${to} is accessible at both widths, and shows the failure of each of its calls`, async ({
    page,
    sandbox,
    openPortal,
  }) => {
    await openPortal({ as, to })
    await expectAccessible(page)
    expect(new URL(page.url()).pathname).toBe(to.split('?')[0])
    const calls = await sandbox.journal()
    expect(calls.filter(({ status }) => status >= 400)).toEqual([])

    await page.setViewportSize({ width: 390, height: 844 })
    await expectAccessible(page)
    await page.setViewportSize({ width: 360, height: 844 })
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), 'the page does not scroll sideways')
      .toBe(360)

    const own = new Set(
      calls.map(({ endpoint }) => endpoint).filter((name) => ![...SHELL_CALLS, ...DECORATION].includes(name)),
    )
    await expectEachFailureShown(page, sandbox, own)
  })
}

test("the failure of each of the shell's calls is shown", async ({ page, sandbox, openPortal }) => {
  await openPortal({ as: 'client@pension.example', to: '/change-password/acc-1001' })
  await settled(page)
  await expectEachFailureShown(page, sandbox, SHELL_CALLS)
})
