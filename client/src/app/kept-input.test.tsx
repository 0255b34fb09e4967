import { expect, test } from 'vitest'
import { endSession, startSession } from '~portal/api/session'
import { newSandbox, notice, openPortal, screen, settled, waitFor } from '~portal/testing/pages'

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
