import { expect, it } from 'vitest'
import { newSandbox, openPortal, screen, settled } from '~portal/testing/pages'

it('shows the three cards unfiltered when the preferences fail', async () => {
  const sandbox = await newSandbox()
  await sandbox.addFault({ match: { endpoint: 'getPreferences' }, effect: { kind: 'status', status: 500 } })
  await openPortal(sandbox, { as: 'client@pension.example', to: '/dashboard/acc-1001' })
  await screen.findByText('Why we rebalance')
  await settled()
  expect(screen.getAllByText(/^Your preferences could not be loaded/)).toHaveLength(3)
  expect(screen.queryByText('Try again')).toBeNull()
})

it("shows the insights when one picture's address is no address", async () => {
  const sandbox = await newSandbox()
  const operations = [{ op: 'replace', path: '/includes/Asset/0/fields/file/url', value: '//no host/a.png' }]
  await sandbox.addFault({ match: { endpoint: 'listContentEntries' }, effect: { kind: 'patch', operations } })
  await openPortal(sandbox, { as: 'client@pension.example', to: '/insights/acc-1001' })
  await screen.findByText('Hedging interest rate risk through the Dutch pension transition')
  await settled()
  expect(screen.queryByText('Try again')).toBeNull()
})
