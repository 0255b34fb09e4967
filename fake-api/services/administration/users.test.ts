import { describe, expect, test } from 'vitest'
import { personaId } from '~seeds/personas'
import { outcome, poolClient } from '~fake/identity/testing/pool-client'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const M = '/management/csp-accounts-api/v1'
const user = (email) => ({ userId: personaId(email) })
const CLIENT = user('client@pension.example')
const MULTI = user('multi@consultant.example')

async function open(email = 'admin@assetmanager.example') {
  const sandbox = await fake.sandbox()
  const admin = await sandbox.as(email)
  return {
    sandbox,
    post: (path, body) => admin.post(`${M}/${path}`).send(body),
    patch: (path, body) => admin.patch(`${M}/${path}`).send(body),
  }
}

/** Signs the client in. The result gives the statuses of a call, a token refresh and the start of a new sign-in. */
async function clientAccess(sandbox) {
  const { idToken, refreshToken } = await sandbox.tokens('client@pension.example')
  const { endpoint, clientId } = sandbox.config.identity
  const initiate = (AuthFlow, AuthParameters) =>
    fetch(endpoint, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/x-amz-json-1.1',
        'X-Amz-Target': 'AWSCognitoIdentityProviderService.InitiateAuth',
      },
      body: JSON.stringify({ ClientId: clientId, AuthFlow, AuthParameters }),
    })
  return async () => ({
    call: (await sandbox.anonymous.get('/csp-accounts-api/v1/user-details').set('Authorization', idToken)).status,
    refresh: (await initiate('REFRESH_TOKEN_AUTH', { REFRESH_TOKEN: refreshToken })).status,
    signIn: (await initiate('USER_SRP_AUTH', { USERNAME: 'client@pension.example', SRP_A: 'ab' })).status,
  })
}

describe('the user pool follows', () => {
  test('a disabled user cannot call, refresh or sign in, and once enabled must sign in again', async () => {
    const { sandbox, patch } = await open()
    const access = await clientAccess(sandbox)
    expect(await access()).toEqual({ call: 200, refresh: 200, signIn: 200 })
    await patch('users', { ...CLIENT, status: 'disable' }).expect(200)
    expect(await access()).toEqual({ call: 401, refresh: 400, signIn: 400 })
    await patch('users', { ...CLIENT, status: 'enable' }).expect(200)
    expect(await access()).toEqual({ call: 401, refresh: 400, signIn: 200 })
  })

  test('nor can a deleted one, whose activity stays in the log', async () => {
    const { sandbox, post } = await open()
    const access = await clientAccess(sandbox)
    await post('users/deleteUser', CLIENT).expect(200)
    expect(await access()).toEqual({ call: 401, refresh: 400, signIn: 400 })
    const { actions } = (await post('user-actions', { clientAccountId: 'acc-1001', search: 'Sanne de Vries' })).body
    expect(actions[0].description).toBe('Deleted the user Sanne de Vries')
    expect(actions.map(({ kind }) => kind)).toContain('SIGN_IN')
    await post('users/getUser', CLIENT).expect(403)
  })
})

test('an invitation lasts seven days, and a new one replaces it, but never a chosen password', async () => {
  const { sandbox, post } = await open()
  const { signIn } = poolClient(sandbox)
  const email = 'new@pension.example'
  await post('users/resend-invitation', CLIENT).expect(409, /has already chosen a password/)
  await post('users/resend-invitation', user(email)).expect(200)
  const [, temporary] = /Temporary password: (\S+)/.exec((await sandbox.mail())[0].text)
  expect(await outcome(signIn(email))).toContain('Incorrect username or password')
  expect((await signIn(email, temporary)).ChallengeName).toBe('NEW_PASSWORD_REQUIRED')
  await sandbox.advanceClock(7 * 86_400 + 1)
  expect(await outcome(signIn(email, temporary))).toContain('Temporary password has expired')
})

test('a user who is linked to an account is told by mail, once, unless they are disabled', async () => {
  const { sandbox, patch } = await open()
  const clientAccounts = [{ clientAccountId: 'acc-1001' }, { clientAccountId: 'acc-1003' }]
  for (const linked of [CLIENT, CLIENT, user('disabled@pension.example')])
    await patch('users/client-accounts', { ...linked, clientAccounts }).expect(200)
  expect(await sandbox.mail()).toMatchObject([
    { to: 'client@pension.example', subject: 'You now have access to Fondo Pensione Valdorsa' },
  ])
})

test('any other user can be deleted, whatever refers to them', async () => {
  const { sandbox, post } = await open()
  const admin = await sandbox.as('admin@assetmanager.example')
  const { users } = (await admin.get(`${M}/users`)).body
  for (const { userId } of users.filter(({ isRemovable }) => isRemovable))
    await post('users/deleteUser', { userId }).expect(200)
  expect((await admin.get(`${M}/users`)).body.users).toMatchObject([{ email: 'admin@assetmanager.example' }])
})

test('an admin cannot disable or delete themselves', async () => {
  const { post, patch } = await open()
  const self = user('admin@assetmanager.example')
  await patch('users', { ...self, status: 'disable' }).expect(403, { message: 'You cannot disable yourself' })
  await post('users/deleteUser', self).expect(403, { message: 'You cannot delete yourself' })
})

describe('a regional admin', () => {
  test.each([
    'admin@assetmanager.example',
    'contributor@assetmanager.example',
    'multi@consultant.example',
    'outsider@fondo.example',
  ])('cannot enable, disable or delete %s', async (email) => {
    const { post, patch } = await open('admin.nl@assetmanager.example')
    for (const status of ['enable', 'disable']) await patch('users', { ...user(email), status }).expect(403)
    await post('users/deleteUser', user(email)).expect(403)
    await patch('users', { ...CLIENT, status: 'disable' }).expect(200)
  })

  test("cannot tell another region's user from an unknown one", async () => {
    const { post, patch } = await open('admin.nl@assetmanager.example')
    const refusal = { message: 'This user does not exist, or is outside your regions' }
    for (const target of [user('outsider@fondo.example'), { userId: 'nobody' }]) {
      await post('users/getUser', target).expect(403, refusal)
      await post('users/refresh', target).expect(403, refusal)
      await patch('users/client-accounts', { ...target, clientAccounts: [{ clientAccountId: 'acc-1001' }] }).expect(
        403,
        refusal,
      )
    }
  })

  test('sees links outside the region as a count, cannot add one, and keeps them on saving', async () => {
    const { sandbox, post, patch } = await open('admin.nl@assetmanager.example')
    expect((await post('users/getUser', MULTI)).body).toMatchObject({
      clientAccounts: [{ id: 'acc-1001' }],
      totalAccessOutsideRegion: 3,
    })
    await patch('users/client-accounts', { ...MULTI, clientAccounts: [{ clientAccountId: 'acc-1003' }] }).expect(403)
    await patch('users/client-accounts', { ...MULTI, clientAccounts: [{ clientAccountId: 'acc-1008' }] }).expect(200)
    const { body } = await (await sandbox.as('multi@consultant.example')).get('/csp-accounts-api/v1/client-accounts')
    expect(body.map(({ id }) => id).sort()).toEqual(['acc-1005', 'acc-1006', 'acc-1007', 'acc-1008'])
  })
})

test('saving links keeps a role that is not given, and refuses duplicates and unknown accounts', async () => {
  const { post, patch } = await open()
  const financial = user('financial@pension.example')
  const save = (...ids) =>
    patch('users/client-accounts', {
      ...financial,
      clientAccounts: ids.map((clientAccountId) => ({ clientAccountId })),
    })
  await save('acc-1001', 'acc-1001').expect(400)
  await save('acc-9999').expect(403)
  await save('acc-1001', 'acc-1002').expect(200)
  expect((await post('users/getUser', financial)).body.clientAccounts).toMatchObject([
    { id: 'acc-1001', externalRole: 'Financial' },
    { id: 'acc-1002', externalRole: 'General' },
  ])
})

test('a role is held per account, and only by its users', async () => {
  const { post, patch } = await open()
  await patch('external-user-role', { ...MULTI, clientAccountId: 'acc-1001', externalRole: 'Financial' }).expect(200)
  await post('external-user-role', { ...MULTI, clientAccountId: 'acc-1001' }).expect(200, { externalRole: 'Financial' })
  await post('external-user-role', { ...MULTI, clientAccountId: 'acc-1005' }).expect(200, { externalRole: 'General' })
  await patch('external-user-role', { ...MULTI, clientAccountId: 'acc-1003', externalRole: 'General' }).expect(404)
})

test('a refresh is updated, up to date or not found', async () => {
  const { post } = await open()
  const financial = user('financial@pension.example')
  await post('users/refresh', { ...CLIENT, body: {} }).expect(200, { status: 'UP_TO_DATE' })
  await post('users/refresh', financial).expect(200, { status: 'UPDATED' })
  expect((await post('users/getUser', financial)).body).toMatchObject({
    contactName: 'Joost Brouwer-Smeets',
    jobTitle: 'Head of Finance',
  })
  await post('users/refresh', financial).expect(200, { status: 'UP_TO_DATE' })
  await post('users/refresh', user('disabled@pension.example')).expect(404, {
    message: 'Unable to update information. User not found in Salesforce.',
  })
})
