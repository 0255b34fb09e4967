import { expect, it } from 'vitest'
import { callsTo, front, see, visit } from '~portal/testing/hands'
import { newSandbox, waitFor, within } from '~portal/testing/pages'

/** Returns the hits by their sections, once every source has answered. */
async function search(sandbox, as, to, words) {
  const hands = await visit(sandbox, as, to)
  await hands.press('Search the portal')
  await hands.fill('Search for', words)
  await waitFor(() => expect(within(front()).getByRole('status')).toHaveTextContent(/result|Nothing/))
  return hands
}

const hitsIn = (section) =>
  [...front().querySelectorAll('section[role=group]')]
    .filter((group) => group.querySelector('header').textContent === section)
    .flatMap((group) => [...group.querySelectorAll('[role=menuitem]')].map(({ textContent }) => textContent.trim()))

it('names a source that fails, shows the others, and tries it again', async () => {
  const sandbox = await newSandbox()
  await sandbox.create.document({ title: 'Euro Credit mandate review' })
  await sandbox.addFault({ match: { endpoint: 'listAllFunds' }, effect: { kind: 'status', status: 500 }, times: 1 })
  const { press } = await search(sandbox, 'client@pension.example', '/security/acc-1001', ' euro CREDIT ')
  await see('Funds could not be searched')
  expect(hitsIn('Documents')).toEqual([expect.stringMatching(/^Euro Credit mandate review/)])
  await press('Try again')
  await see(/Documents of Euro Credit Fund.*Fact sheet/)
  expect(hitsIn('Funds')[0]).toMatch(/^Euro Credit Fund.* LU\d{10}/)
})

it('offers the financial role only what it may open, and asks for nothing else', async () => {
  const sandbox = await newSandbox()
  await sandbox.create.document({ title: 'Funds statement', category: 'Statements' })
  await sandbox.create.document({ title: 'Funds contract', category: 'Legal' })
  await search(sandbox, 'financial@pension.example', '/security/acc-1001', 'funds')
  expect(hitsIn('Pages')).toEqual([])
  expect(hitsIn('Documents')).toEqual([expect.stringMatching(/^Funds statement/)])
  for (const name of ['listAllFunds', 'listContentEntries', 'listUsers'])
    expect(await callsTo(sandbox, name)).toEqual([])
})

it('finds accounts for staff, and users for admins alone', async () => {
  const sandbox = await newSandbox()
  await search(sandbox, 'contributor@assetmanager.example', '/settings', 'pension')
  expect(hitsIn('Accounts')).toContainEqual(expect.stringMatching(/^Fondo Pensione Valdorsa/))
  expect(await callsTo(sandbox, 'listUsers')).toEqual([])

  const { press } = await search(sandbox, 'admin.nl@assetmanager.example', '/settings', 'pension')
  expect(hitsIn('Accounts').join()).not.toMatch(/Valdorsa/)
  expect(hitsIn('Users')).not.toEqual([])
  await press(/@pension\.example$/)
  expect(location.pathname).toMatch(/^\/user\//)
})
