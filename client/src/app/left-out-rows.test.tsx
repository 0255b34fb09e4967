// A list loses its count of unreadable rows when it is filtered, sorted or paged, unless the page carries it over.
import { expect, it, onTestFinished, vi } from 'vitest'
import { newSandbox, notice, openPortal, screen, settled, within } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'
const ADMIN = 'admin@assetmanager.example'
const ONE_LEFT_OUT = '1 row could not be read and is left out.'

async function exportCsv(user) {
  const clicks = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined)
  onTestFinished(() => clicks.mockRestore())
  const saved = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob), 'blob:export')))
  URL.revokeObjectURL = () => {}
  await user.click(screen.getByText('Export'))
  await user.click(await screen.findByText('CSV file'))
  return (await saved).text()
}

it.each([
  ['getAccessList', '/portalAccounts/0/id', ADMIN, '/document-access/doc-10001'],
  ['listUsers', '/users/0/userId', ADMIN, '/user-management'],
  ['listManagedAccounts', '/accounts/1/id', ADMIN, '/portal-accounts'],
  ['listAccountUsers', '/0/userId', ADMIN, '/portal-account/acc-1001?tab=users'],
  ['listUserActions', '/actions/0/description', ADMIN, '/portal-account/acc-1001?tab=activity'],
  ['listAllFunds', '/funds/0/isin', CLIENT, '/funds-overview/acc-1001?tab=all-funds'],
  ['getWholesaleMasterlist', '/funds/0/isin', 'altis@wholesale.example', '/wholesale-masterlist/acc-1004'],
])('a row of %s that cannot be read is counted on the page and in its export', async (endpoint, path, as, to) => {
  const warnings = vi.spyOn(console, 'warn').mockImplementation(() => undefined)
  onTestFinished(() => warnings.mockRestore())
  const sandbox = await newSandbox()
  await sandbox.addFault({ match: { endpoint }, effect: { kind: 'patch', operations: [{ op: 'remove', path }] } })
  const user = await openPortal(sandbox, { as, to })
  await settled()
  await within(document.querySelector('main')).findByText(ONE_LEFT_OUT)
  expect(await exportCsv(user)).toContain(ONE_LEFT_OUT)
  await notice(ONE_LEFT_OUT)
})

it.each([
  ['listUsers', 'users', '/user-management'],
  ['listManagedAccounts', 'accounts', '/portal-accounts'],
  ['listUserActions', 'actions', '/portal-account/acc-1001?tab=activity'],
])('an export asks %s for the rest, if it sends fewer rows than its total', async (endpoint, list, to) => {
  const sandbox = await newSandbox()
  const user = await openPortal(sandbox, { as: ADMIN, to })
  await settled()
  const whole = await exportCsv(user)
  const operations = [{ op: 'remove', path: `/${list}/${whole.split('\r\n').length - 2}` }]
  await sandbox.addFault({ match: { endpoint }, effect: { kind: 'patch', operations }, times: 1 })
  expect(await exportCsv(user)).toBe(whole)
})
