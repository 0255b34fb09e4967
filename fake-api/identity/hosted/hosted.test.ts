import { decodeJwt } from 'jose'
import { expect, it } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { outcome, PASSWORD, poolClient } from '../testing/pool-client'

const fake = useFake()
const ADMIN = 'admin@assetmanager.example'
const CALLBACK = 'http://127.0.0.1:5173/saml'
// The example of RFC 7636, appendix B.
const VERIFIER = 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk'
const CHALLENGE = 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM'

async function start() {
  const sandbox = await fake.sandbox()
  const browser = sandbox.anonymous
  const client_id = sandbox.config.identity.clientId
  const asked = {
    client_id,
    response_type: 'code',
    redirect_uri: CALLBACK,
    state: 'a-b-c-d-e',
    identity_provider: 'Company',
    code_challenge: CHALLENGE,
    code_challenge_method: 'S256',
  }
  const authorize = (changes = {}) => browser.get('/sso/oauth2/authorize').query({ ...asked, ...changes })
  const logIn = (username = ADMIN, password = PASSWORD, changes = {}) =>
    browser
      .post('/sso/oauth2/authorize')
      .query({ ...asked, ...changes })
      .type('form')
      .send({ username, password })
  const token = (form) =>
    browser
      .post('/sso/oauth2/token')
      .type('form')
      .send({ client_id, ...form })
  const exchange = ({ headers }, changes = {}) =>
    token({
      grant_type: 'authorization_code',
      code: new URL(headers.location).searchParams.get('code'),
      redirect_uri: CALLBACK,
      code_verifier: VERIFIER,
      ...changes,
    })
  const logOut = (logout_uri) => browser.get('/sso/logout').query({ client_id, logout_uri })
  /** Sends the form of the pool's own page, with the hidden fields that `page` has. */
  const submit = (fields, page = { text: '' }) => {
    const hidden = [...page.text.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map((field) => field.slice(1))
    return browser
      .post('/sso/oauth2/authorize')
      .query({ ...asked, identity_provider: undefined })
      .type('form')
      .send({ ...Object.fromEntries(hidden), ...fields })
  }
  return { sandbox, submit, authorize, logIn, token, exchange, logOut }
}

it('exchanges a code once, and refreshes without a new refresh token', async () => {
  const { logIn, exchange, token } = await start()
  const redirect = await logIn().expect(302)
  expect(redirect.headers.location).toMatch(`${CALLBACK}?state=a-b-c-d-e&code=`)
  const { body } = await exchange(redirect).expect(200)
  expect(body).toMatchObject({ token_type: 'Bearer', expires_in: 3600 })
  expect(decodeJwt(body.id_token).email).toBe(ADMIN)
  await exchange(redirect).expect(400, { error: 'invalid_grant' })
  const refreshed = await token({ grant_type: 'refresh_token', refresh_token: body.refresh_token }).expect(200)
  expect(Object.keys(refreshed.body).sort()).toEqual(['access_token', 'expires_in', 'id_token', 'token_type'])
  await token({ grant_type: 'refresh_token', refresh_token: 'unknown' }).expect(400, { error: 'invalid_grant' })
})

it('refuses a wrong or missing verifier, another address or client, and a code older than five minutes', async () => {
  const { sandbox, logIn, exchange, token } = await start()
  for (const changes of [
    { code_verifier: 'other' },
    { code_verifier: undefined },
    { redirect_uri: 'http://127.0.0.1:8080/saml' },
  ])
    await exchange(await logIn(), changes).expect(400, { error: 'invalid_grant' })
  await exchange(await logIn(), { client_id: 'other' }).expect(400, { error: 'invalid_client' })
  await token({ grant_type: 'password' }).expect(400, { error: 'unsupported_grant_type' })
  await token({}).expect(400, { error: 'invalid_request' })
  const redirect = await logIn()
  await sandbox.advanceClock(301)
  await exchange(redirect).expect(400, { error: 'invalid_grant' })
})

it("lets any user in at the pool's own form, after the same steps as the API, and marks only the company's users", async () => {
  const { sandbox, authorize, submit, logIn, exchange } = await start()
  await sandbox.setPool({ mfa: 'required' })
  await authorize({ identity_provider: 'Other' }).expect(200, /Login option is not available/)
  await authorize({ identity_provider: undefined }).expect(200, /User pool sign-in/)
  const username = 'new@pension.example'
  const firstPassword = await submit({ username, password: PASSWORD }).expect(200, /New password/)
  const setUp = await submit({ answer: 'Chosen-one-2' }, firstPassword).expect(200, /authenticator app/)
  const again = await submit({ answer: 'wrong' }, setUp).expect(401, /Code mismatch/)
  const redirect = await submit({ answer: await sandbox.code(username) }, again).expect(302)
  expect(decodeJwt((await exchange(redirect)).body.id_token)).not.toHaveProperty('identities')
  expect(JSON.stringify(await sandbox.journal())).not.toContain('Chosen-one-2')
  await submit({ username, password: 'Chosen-one-2' }).expect(200, /SOFTWARE_TOKEN_MFA/)
  const { body } = await exchange(await logIn())
  expect(decodeJwt(body.id_token).identities).toMatchObject([{ providerName: 'Company' }])
})

it('rotates the refresh token if the pool does', async () => {
  const { sandbox, logIn, exchange, token } = await start()
  await sandbox.setPool({ rotateRefreshTokens: true, rememberDevices: true })
  const refresh = ({ body }) => token({ grant_type: 'refresh_token', refresh_token: body.refresh_token })
  const first = await exchange(await logIn())
  await refresh(await refresh(first)).expect(200)
  await refresh(first).expect(400, { error: 'invalid_grant' })
})

it('lets in internal users only at the company, and shows what was typed as text', async () => {
  const { logIn } = await start()
  await logIn('client@pension.example').expect(401, /for internal users only/)
  await logIn(ADMIN, 'wrong').expect(401, /Incorrect username or password/)
  expect((await logIn('"><b>').expect(401)).text).not.toContain('<b>')
})

it("redirects only to the portal's callback, on any port of its own host", async () => {
  const { authorize, logOut } = await start()
  await authorize({ redirect_uri: 'http://localhost:8080/saml' }).expect(200)
  for (const redirect_uri of [
    'https://elsewhere.example/saml',
    'http://127.0.0.1:5173/other',
    `${CALLBACK}?next=1`,
    'saml',
  ])
    await authorize({ redirect_uri }).expect(400, /redirect_mismatch/)
  await logOut('https://elsewhere.example/login').expect(400, /redirect_mismatch/)
  await authorize({ code_challenge_method: 'plain' }).expect('Location', /error=invalid_request/)
  await authorize({ scope: 'openid everything' }).expect('Location', /error=invalid_scope/)
})

it("stays signed in after a global sign-out, and the company's own session outlasts /logout", async () => {
  const { sandbox, authorize, logIn, exchange, logOut } = await start()
  const { body } = await exchange(await logIn())
  await poolClient(sandbox).sdk.globalSignOut({ AccessToken: body.access_token })
  await authorize({ identity_provider: undefined }).expect('Location', /code=/)
  await authorize({ prompt: 'login' }).expect(200, /Company sign-in/)
  await logOut('http://127.0.0.1:5173/login').expect('Location', 'http://127.0.0.1:5173/login')
  await authorize({ identity_provider: undefined }).expect(200, /User pool sign-in/)
  await authorize({ prompt: 'login' }).expect(200, /Company sign-in/)
  expect(decodeJwt((await exchange(await authorize())).body.id_token).email).toBe(ADMIN)
  await sandbox.advanceClock(8 * 3600)
  await authorize().expect(200, /Company sign-in/)
})

it('refuses a code whose scope the app client may not read, and leaves unreadable attributes out', async () => {
  const { sandbox, logIn, exchange } = await start()
  await sandbox.setPool({ unreadableAttributes: ['email_verified', 'custom:passwordUpdatedDate'] })
  await exchange(await logIn(ADMIN, PASSWORD, { scope: 'openid email' })).expect(400, { error: 'invalid_grant' })
  const { body } = await exchange(await logIn(ADMIN, PASSWORD, { scope: 'openid profile' })).expect(200)
  expect(decodeJwt(body.id_token)).toHaveProperty('given_name')
  expect(decodeJwt(body.id_token)).not.toHaveProperty('custom:passwordUpdatedDate')
})

it("needs the pool's scope for user pool operations", async () => {
  const { sandbox, logIn, exchange } = await start()
  const { body } = await exchange(await logIn(ADMIN, PASSWORD, { scope: 'openid email' }))
  expect(await outcome(poolClient(sandbox).sdk.getUser({ AccessToken: body.access_token }))).toBe(
    'NotAuthorizedException: Access Token does not have required scopes',
  )
})
