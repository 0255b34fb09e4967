// A list loses its count of unreadable rows when it is filtered, sorted or paged, unless the page carries it over.
import { expect, it, onTestFinished, vi } from 'vitest'
import { newSandbox, notice, openPortal, screen, settled, within } from '../testing/pages'

const CLIENT = 'client@pension.example'
const ADMIN = 'admin@assetmanager.example'
const ONE_LEFT_OUT = '1 row could not be read and is left out.'

it.each([
  ['getAccessList', '/portalAccounts/0/id', ADMIN, '/document-access/doc-10001'],
  ['listUsers', '/users/0/userId', ADMIN, '/user-management'],
  ['listManagedAccounts', '/accounts/1/id', ADMIN, '/portal-accounts'],
  ['listAccountUsers', '/0/userId', ADMIN, '/portal-account/acc-1001?tab=users'],
  ['listUserActions', '/actions/0/description', ADMIN, '/portal-account/acc-1001?tab=activity'],
  ['listAllFunds', '/funds/0/isin', CLIENT, '/funds-overview/acc-1001?tab=all-funds'],
  ['getWholesaleMasterlist', '/funds/0/isin', 'altis@wholesale.example', '/wholesale-masterlist/acc-1004'],
])('a row of %s that cannot be read is counted on the page and in its export', async (endpoint, path, as, to) => {
  const spies = [vi.spyOn(console, 'warn'), vi.spyOn(HTMLAnchorElement.prototype, 'click')]
  for (const spy of spies) spy.mockImplementation(() => undefined)
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  const saved = []
  URL.createObjectURL = (blob) => `blob:${saved.push(blob)}`
  URL.revokeObjectURL = () => {}
  const sandbox = await newSandbox()
  await sandbox.addFault({ match: { endpoint }, effect: { kind: 'patch', operations: [{ op: 'remove', path }] } })
  const user = await openPortal(sandbox, { as, to })
  await settled()
  await within(document.querySelector('main')).findByText(ONE_LEFT_OUT)

  await user.click(screen.getByText('Export'))
  await user.click(await screen.findByText('CSV file'))
  await notice(ONE_LEFT_OUT)
  expect(await saved[0].text()).toContain(ONE_LEFT_OUT)
})
