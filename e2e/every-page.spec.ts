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
/** A page is whole without these: pictures give way to initials or a plain background, and nobody waits for a report. */
const OPTIONAL_CALLS = ['getOwnAvatar', 'GetAsset', 'reportAuthenticationFailure']

async function expectEachFailureShown(page, sandbox, to, endpoints) {
  const failure = page.getByRole('alert').or(page.getByText(/could not be loaded/))
  const retry = page.getByRole('button', { name: 'Try again' })
  const failWith = async (endpoint, effect) => {
    await sandbox.clearFaults()
    await sandbox.addFault({ match: { endpoint }, effect })
  }
  const reopen = async () => {
    await page.goto(to, { waitUntil: 'commit' })
    await expect(failure.first()).toBeVisible()
  }
  for (const endpoint of endpoints) {
    await test.step(`${endpoint} answers 500`, async () => {
      await failWith(endpoint, { kind: 'status', status: 500 })
      await reopen()
      await settled(page)
    })
    await test.step(`${endpoint} sends a malformed body`, async () => {
      await failWith(endpoint, { kind: 'malformed' })
      // A retry is far cheaper than a page load, but a notice or a field's error offers none.
      if ((await retry.count()) === 0) await reopen()
      else {
        await retry.first().click()
        await expect(page.getByText('The server sent a reply that could not be read').first()).toBeVisible()
      }
      await settled(page)
    })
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
      calls.map(({ endpoint }) => endpoint).filter((name) => ![...SHELL_CALLS, ...OPTIONAL_CALLS].includes(name)),
    )
    await expectEachFailureShown(page, sandbox, to, own)
  })
}

test("the failure of each of the shell's calls is shown", async ({ page, sandbox, openPortal }) => {
  const to = '/change-password/acc-1001'
  await openPortal({ as: 'client@pension.example', to })
  await settled(page)
  await expectEachFailureShown(page, sandbox, to, SHELL_CALLS)
})
