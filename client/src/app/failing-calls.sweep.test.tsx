import { expect, it } from 'vitest'
import { MENU_CALLS, SHELL_CALLS } from '~workbench/tools/page-states/pages'
import { PAGES } from '~portal/testing/addresses'
import { see, visit } from '~portal/testing/hands'
import { newSandbox, openPortal, screen, settled, waitFor } from '~portal/testing/pages'

/** A page is whole without these: pictures give way to initials or a plain background, and nobody waits for a report. */
const OPTIONAL_CALLS = ['getOwnAvatar', 'GetAsset', 'reportAuthenticationFailure']

/** These load nothing of their own. Any other page without a call has lost it, or was not waited for. */
const WITHOUT_CALLS =
  /^\/(|login|saml|(forgot|reset|change)-password(\/.*)?|force-reset|select-client|no-clients|disclaimer|legal|security|no-such-page|download|settings|add-kyc-document)$/

/** The menu's calls count only for the pages that show their replies. */
const SHOWN_ON = {
  listDocuments: /^\/(dashboard|requests|ongoing-process|document-store\/acc)/,
  getAssetMix: /^\/(dashboard|asset-mix-ibor|board-pack)/,
  getAccountingAssetMix: /^\/placeholder/,
  getCoverageRatio: /^\/(dashboard|coverage-ratio|board-pack)/,
  getCollateral: /^\/(dashboard|collateral-data|board-pack)/,
}
const isTheMenus = (name, to) =>
  MENU_CALLS.includes(name) && document.querySelector('nav a[href^="/requests/"]') && !SHOWN_ON[name]?.test(to)

const failureIsShown = () =>
  Boolean(document.querySelector('[role=alert]')) || document.body.textContent.includes('could not be loaded')

async function expectEachFailureShown(sandbox, place, endpoints) {
  const failWith = async (endpoint, effect) => {
    await sandbox.clearFaults()
    await sandbox.addFault({ match: { endpoint }, effect })
  }
  const reopen = async (endpoint) => {
    const user = await openPortal(sandbox, place)
    await waitFor(() => expect(failureIsShown(), `the failure of ${endpoint} is shown`).toBe(true))
    return user
  }
  for (const endpoint of endpoints) {
    await failWith(endpoint, { kind: 'status', status: 500 })
    const user = await reopen(endpoint)
    await settled()

    await failWith(endpoint, { kind: 'malformed' })
    // A retry is far cheaper than a page load, but a notice or a field's error offers none.
    const [retry] = screen.queryAllByText('Try again')
    if (retry) {
      await user.click(retry)
      await waitFor(() =>
        expect(document.body.textContent, endpoint).toContain('The server sent a reply that could not be read'),
      )
    } else await reopen(endpoint)
    await settled()
  }
}

it.each(PAGES)('$to shows the failure of each of its calls', async (place) => {
  // Without these protections, the page for two-step verification has nothing to load.
  const sandbox = await newSandbox({ pool: { mfa: 'optional', rememberDevices: true } })
  await openPortal(sandbox, place)
  await settled()
  expect(location.pathname).toBe(place.to.split('?')[0])
  const called = (await sandbox.journal()).map(({ endpoint }) => endpoint)
  const own = new Set(
    called.filter((name) => ![...SHELL_CALLS, ...OPTIONAL_CALLS].includes(name) && !isTheMenus(name, place.to)),
  )
  if (WITHOUT_CALLS.test(place.to)) return expect([...own]).toEqual([])
  expect([...own], 'calls of its own').not.toEqual([])
  expect(failureIsShown(), 'a failure is shown before any call fails').toBe(false)
  await expectEachFailureShown(sandbox, place, own)
})

it.each([429, 503])('keeps a page that has loaded, when reading it again gives a %s', async (status) => {
  const sandbox = await newSandbox()
  const { press } = await visit(sandbox, 'admin@assetmanager.example', '/portal-account/acc-1001?tab=users')
  await sandbox.addFault({ match: { endpoint: 'listManagedAccounts' }, effect: { kind: 'status', status } })
  await press('Remove Renée Kuipers', 'Remove')
  await see('What follows was loaded earlier')
  expect(document.querySelector('h1')).toHaveTextContent('Pensioenfonds Waterlinie')
  expect(screen.getByLabelText('Users of this account', { selector: 'table' })).toHaveTextContent('Sanne de Vries')
})

it("shows the failure of each of the shell's calls", async () => {
  const place = { as: 'client@pension.example', to: '/change-password/acc-1001' }
  await expectEachFailureShown(
    await newSandbox(),
    place,
    SHELL_CALLS.filter((name) => !OPTIONAL_CALLS.includes(name)),
  )
})
