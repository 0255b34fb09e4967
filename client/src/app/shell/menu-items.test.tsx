import { expect, it } from 'vitest'
import { control, errorNotices, see, visit } from '~portal/testing/hands'
import { newSandbox, openPortal, screen, settled } from '~portal/testing/pages'

it.each([
  [
    'admin@assetmanager.example',
    '/settings',
    'Admin home, Document management, Request tracker, Portal accounts, Users, Access review, Select a client',
  ],
  [
    'contributor@assetmanager.example',
    '/settings',
    'Admin home, Document management, Request tracker, Select a client',
  ],
  [
    'altis@wholesale.example',
    '/settings/acc-1004',
    'Dashboard, Requests, Documents, Funds, Wholesale masterlist, Insights, Videos, Events',
  ],
])('the menu of %s lists the screens and widgets that they may open', async (as, to, labels) => {
  await openPortal(await newSandbox(), { as, to })
  await settled()
  const links = [...screen.getByLabelText('Sidebar').querySelectorAll('nav a')]
  expect(links.map((link) => link.querySelector('span').textContent).join(', ')).toBe(labels)
})

it('keeps the date between portfolio pages, and the kind of page between accounts', async () => {
  const { press } = await visit(await newSandbox(), 'multi@consultant.example', '/soc/acc-1001?asOf=2024-06')
  const address = () => location.pathname + location.search
  await press('Performance')
  expect(address()).toBe('/performance/acc-1001?asOf=2024-06')
  expect(await control('Board pack')).toHaveAttribute('href', '/board-pack/acc-1001?asOf=2024-06')
  expect(await control('Documents')).toHaveAttribute('href', '/document-store/acc-1001')
  await press(/^Switch: /, /^Stiftung/)
  expect(address()).toBe('/performance/acc-1005?asOf=2024-06')

  await press(/^Switch: Stiftung/, /^Pensioenfonds Waterlinie/, 'Coverage ratio', /^Switch: /, /^Stiftung/)
  await see('Stiftung Grünwaldtal does not have that page.')
  expect(address()).toBe('/dashboard/acc-1005')
  expect(errorNotices()).toEqual([])
})

it('leaves a menu open when the page arrives behind it', async () => {
  const sandbox = await newSandbox()
  const { press } = await visit(sandbox, 'multi@consultant.example', '/soc/acc-1001')
  await sandbox.addFault({ match: { endpoint: 'getClientAccount' }, effect: { kind: 'hold' }, times: 1 })
  await press(/^Switch: /, /^Stiftung/)
  const { id } = await sandbox.waitForHeld({ endpoint: 'getClientAccount' })
  await press(/user menu$/)
  await sandbox.release(id)
  await see('Switch: Stiftung')
  await settled()
  expect(screen.queryByText('Sign out')).not.toBeNull()
})
