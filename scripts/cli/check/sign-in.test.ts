import { expect, test } from 'vitest'
import { portalConfig } from '~contract/config'
import { useFake } from '~fake/testing/harness'
import { signIn } from './sign-in'

const fake = useFake()

const attempt = (sandbox, email, password = 'Workbench-1!') =>
  signIn(portalConfig.parse(sandbox.config), { CLIENT_PORTAL_EMAIL: email, CLIENT_PORTAL_PASSWORD: password })

test('it proves the password without sending it, and revokes the sign-in afterwards', async () => {
  const sandbox = await fake.sandbox()
  const { token, end } = await attempt(sandbox, ' Client@Pension.example', 'Workbench-1!\n')
  await sandbox.anonymous.get('/csp-accounts-api/v1/user-details').set('Authorization', token).expect(200)
  await end()
  const calls = (await sandbox.journal()).map(({ endpoint, status }) => `${endpoint} ${status}`)
  expect(calls.sort()).toEqual([
    'InitiateAuth 200',
    'RespondToAuthChallenge 200',
    'RevokeToken 200',
    'getUserDetails 200',
  ])
})

test('it says what stands in the way', async () => {
  const sandbox = await fake.sandbox()
  await expect(attempt(sandbox, 'client@pension.example', 'wrong')).rejects.toThrow(
    'the user pool answered 400 NotAuthorizedException. Incorrect username or password.',
  )
  await expect(attempt(sandbox, 'new@pension.example')).rejects.toThrow('must replace a temporary password first')
  await expect(attempt(sandbox, 'client@pension.example', '')).rejects.toThrow('Set CLIENT_PORTAL_EMAIL and')
  await sandbox.setPool({ mfa: 'required' })
  await expect(attempt(sandbox, 'client@pension.example')).rejects.toThrow(
    /asks for a second factor \(\w+\), which check cannot/,
  )
})
