import { expect, it, vi } from 'vitest'
import { callsTo, see, visit } from '~portal/testing/hands'
import { newSandbox, screen, waitFor, within } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'
const DASHBOARD = '/dashboard/acc-1001'

const part = (heading) => screen.getByLabelText(heading, { selector: '[role=group]' })
const titlesIn = (heading) => [...part(heading).querySelectorAll('li a')].map(({ title }) => title)
const menuLink = (label) => within(screen.getByLabelText('Sidebar')).getByText(label).closest('a')
const expectCount = (label, count) => waitFor(() => expect(menuLink(label).title).toBe(count))

it.each(['exact', 'sparse'])('lists and counts the open requests, and only those, in %s', async (dialect) => {
  const sandbox = await newSandbox()
  await sandbox.setDialect(dialect)
  await visit(sandbox, CLIENT, DASHBOARD)
  expect(titlesIn(/^Open requests/)).toEqual([
    'Authorised signatory list',
    'Ultimate beneficial owner declaration',
    'Tax residency self-certification',
    'Standard settlement instructions',
  ])
  await expectCount('Requests', '4 open')
  // The seventh was sent unasked.
  await see('2 of 6 documents submitted')
})

it('lists breaches and margin calls, and names the part that fails', async () => {
  const sandbox = await newSandbox()
  const query = { clientId: 'acc-1001' }
  const { report } = await sandbox.as(CLIENT).call('getAssetMix', { query })
  const [first, ...others] = report.classes.map((row) => ({ ...row, breach: null, lower: 0, upper: 1 }))
  const classes = [{ ...first, weight: 0.41, upper: 0.4, breach: 'above' }, ...others]
  const reply = (endpoint, report) =>
    sandbox.addFault({ match: { endpoint }, effect: { kind: 'reply', body: { report } } })
  await reply('getAssetMix', { ...report, classes })
  await sandbox.addFault({ match: { endpoint: 'getCollateral' }, effect: { kind: 'status', status: 500 } })
  const { user } = await visit(sandbox, CLIENT, DASHBOARD)
  expect(part(/^Breaches/)).toHaveTextContent(`${first.assetClass} above its bandwidth 41.0% against 40.0%`)
  expect(part(/^Breaches/)).toHaveTextContent('Margin calls could not be loaded')
  await expectCount('Asset mix', '1 for attention')
  await expectCount('Collateral', 'What is waiting here is not known')

  await sandbox.clearFaults()
  await reply('getCollateral', { currency: 'EUR', counterparties: [{ name: 'Polder Bank', call: 250_000_000 }] })
  await user.click(within(part(/^Breaches/)).getByText('Try again'))
  await see('Margin call from Polder Bank €2,500,000 to deliver')
  await expectCount('Collateral', '1 for attention')
})

it('keeps a request out of what is shared, and asks only for the widgets that the account has', async () => {
  const sandbox = await newSandbox()
  const { id } = await sandbox.create.account({ widgets: ['DOCUMENT_STORE'] })
  const { email } = await sandbox.create.user({ accountId: id })
  await sandbox.create.document({ accountId: id, title: 'Welcome letter' })
  await sandbox.create.request({ accountId: id, title: 'Board resolution' })
  const { total } = await sandbox.as(email).call('listDocuments', { body: { clientAccountId: id } })
  await visit(sandbox, email, `/dashboard/${id}`)
  expect(part(/^Open requests/)).toHaveTextContent(/Board resolution Requested on/)
  const card = screen.getByText('Shared with you').closest('section')
  expect(card).toHaveTextContent(new RegExp(`^Documents${total - 1}Shared with you.*Welcome letter`))
  expect(card).not.toHaveTextContent('Board resolution')
  expect(screen.queryByText(/^Breaches/)).toBeNull()
  expect(await callsTo(sandbox, 'getAssetMix')).toEqual([])
})

it('calls new what the last visit of this user did not find, also on the same day', async () => {
  const sandbox = await newSandbox()
  const { id } = await sandbox.create.account({ widgets: ['DOCUMENT_STORE'] })
  const [anna, ben] = [await sandbox.create.user({ accountId: id }), await sandbox.create.user({ accountId: id })]
  await sandbox.create.document({ accountId: id, title: 'Morning letter' })
  // One browser for all of the visits.
  const clearing = vi.spyOn(Storage.prototype, 'clear').mockImplementation(() => {})
  const newFor = async ({ email }) => {
    await sandbox.advanceClock(60)
    await visit(sandbox, email, `/dashboard/${id}`)
    return titlesIn(/^New /)
  }
  try {
    expect(await newFor(anna)).toContain('Morning letter')
    await sandbox.create.document({ accountId: id, title: 'Afternoon letter' })
    expect(await newFor(ben)).toEqual(expect.arrayContaining(['Morning letter', 'Afternoon letter']))
    expect(await newFor(anna)).toEqual(['Afternoon letter'])
    await expectCount('Documents', '1 new')
    expect(await newFor(anna)).toEqual([])
    await see('New since your last visit No new documents')
  } finally {
    clearing.mockRestore()
  }
})
