import { expect, it } from 'vitest'
import { newSandbox, openPortal, screen, settled } from '~portal/testing/pages'

it.each([
  [
    'admin@assetmanager.example',
    '/settings',
    'Admin home, Document management, Portal accounts, Users, Select a client',
  ],
  ['contributor@assetmanager.example', '/settings', 'Admin home, Document management, Select a client'],
  [
    'altis@wholesale.example',
    '/settings/acc-1004',
    'Dashboard, Documents, Funds, Wholesale masterlist, Insights, Videos, Events',
  ],
])('the menu of %s lists the screens and widgets that they may open', async (as, to, labels) => {
  await openPortal(await newSandbox(), { as, to })
  await settled()
  const links = [...screen.getByLabelText('Sidebar').querySelectorAll('nav a')]
  expect(links.map(({ textContent }) => textContent).join(', ')).toBe(labels)
})
