import { expect, test } from 'vitest'
import { api } from '~contract'
import { endSession, startSession, storageKey } from '~portal/api/session'
import { callerAs, see, visit } from '~portal/testing/hands'
import { newSandbox, notice, openPortal, screen, settled, waitFor } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'
const ADMIN = 'admin@assetmanager.example'

async function signInAgain(sandbox, email, how = 'expired') {
  endSession(how)
  await screen.findByLabelText('E-mail address')
  const stored = JSON.stringify({ ...sessionStorage })
  startSession({ ...(await sandbox.tokens(email)), method: 'password' })
  return stored
}

test('a dialog opens again with what was typed in it, and only once', async () => {
  const sandbox = await newSandbox()
  const user = await openPortal(sandbox, { as: ADMIN, to: '/ongoing-process/acc-1001' })
  const open = async () => user.click(await screen.findByText(/Send (a )?reminder/))
  await open()
  await user.type(await screen.findByRole('textbox'), 'Due on Friday')
  await signInAgain(sandbox, ADMIN)
  await screen.findByDisplayValue('Due on Friday')
  await notice('What you had entered is back')
  await user.click(screen.getByText('Cancel'))
  await open()
  expect((await screen.findByRole('textbox')).value).toBe('')
})

test('each row of the requests gets its own file back', async () => {
  const sandbox = await newSandbox()
  const { user } = await visit(sandbox, CLIENT, '/requests/acc-1001')
  const withFile = () =>
    screen.getAllByText('owners.pdf').map((name) => name.closest('section').querySelector('h2').textContent)
  await user.upload(document.querySelectorAll('input[type=file]')[1], new File(['signed'], 'owners.pdf'))
  await see('Uploaded successfully')
  await user.type(screen.getAllByLabelText('Comment (optional)')[0], 'Signed')
  await signInAgain(sandbox, CLIENT)
  await see('Uploaded successfully')
  await settled()
  expect(await screen.findAllByDisplayValue('Signed')).toHaveLength(1)
  expect(withFile()).toEqual(['Ultimate beneficial owner declaration'])
})

test('a wizard comes back at its step', async () => {
  const sandbox = await newSandbox()
  const user = await openPortal(sandbox, { as: ADMIN, to: '/add-portal-account' })
  await user.click((await screen.findAllByRole('radio'))[0])
  await user.click(screen.getByText('Next'))
  await user.type(await screen.findByLabelText('Mandate code'), 'NLNEW001')
  await signInAgain(sandbox, ADMIN, 'idle')
  await screen.findByDisplayValue('NLNEW001')
})

test('a password is never kept, and nothing is after signing out', async () => {
  const sandbox = await newSandbox()
  let user = await openPortal(sandbox, { as: ADMIN, to: '/change-password' })
  await user.type(await screen.findByLabelText('Current password'), 'Secret-1')
  expect(await signInAgain(sandbox, ADMIN)).not.toContain('Secret-1')
  await settled()

  user = await openPortal(sandbox, { as: ADMIN, to: '/send-document/acc-1001' })
  await user.type(await screen.findByLabelText('Title'), 'Minutes')
  expect(await signInAgain(sandbox, ADMIN, 'signed-out')).not.toContain('Minutes')
  await waitFor(() => expect(location.pathname).toBe('/admin'))
})

test('a sign-out in another tab keeps the input, also through a reload before its form is back', async () => {
  const sandbox = await newSandbox()
  const user = await openPortal(sandbox, { as: ADMIN, to: '/send-document/acc-1001' })
  await user.type(await screen.findByLabelText('Title'), 'Minutes')
  localStorage.setItem(storageKey('ending'), JSON.stringify({ how: 'signed-out' }))
  localStorage.removeItem(storageKey('session'))
  window.dispatchEvent(new Event('storage'))
  await screen.findByText(/You signed out in another tab/)
  startSession({ ...(await sandbox.tokens(ADMIN)), method: 'password' })
  const stored = () => JSON.stringify({ ...sessionStorage })
  expect(stored()).toContain('Minutes')
  await screen.findByDisplayValue('Minutes')
  await waitFor(() => expect(stored()).not.toContain('Minutes'))
})

test("My funds keeps its opened copy, so that a colleague's addition stays", async () => {
  const sandbox = await newSandbox()
  const [other, body] = [await callerAs(sandbox, 'multi@consultant.example'), { clientId: 'acc-1001' }]
  const isins = async () => (await other(api.listMyFunds, { body })).data.map(({ isin }) => isin)
  const { press } = await visit(sandbox, CLIENT, '/funds-overview/acc-1001')
  await press('Edit My Funds', 'Remove Global High Yield Fund I')
  const [before, { funds }] = await Promise.all([isins(), other(api.listAllFunds, { body })])
  const theirs = funds.find(({ isin }) => !before.includes(isin)).isin
  await other(api.updateMyFunds, { body: { ...body, isinsToUpdate: [...before, theirs] } })
  await signInAgain(sandbox, CLIENT)
  await see('0 to add, 1 to remove')
  await press('Save', 'Save my changes')
  await see('My Funds are successfully updated')
  expect(await isins()).toContain(theirs)
})
