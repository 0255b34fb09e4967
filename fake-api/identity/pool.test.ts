import { AuthenticationDetails, CognitoUser, CognitoUserPool } from 'amazon-cognito-identity-js'
import { eq } from 'drizzle-orm'
import { createRemoteJWKSet, decodeJwt, jwtVerify } from 'jose'
import { describe, expect, it } from 'vitest'
import { credentials } from '~db/schema/identity'
import { activity, users } from '~db/schema/people'
import { personaId } from '~seeds/personas'
import { useFake } from '~fake/testing/harness'
import { CLIENT, outcome, PASSWORD, poolClient } from './testing/pool-client'

const fake = useFake()
const WRONG = 'NotAuthorizedException: Incorrect username or password.'
const LOCKED = 'NotAuthorizedException: Password attempts exceeded'
const STALE = 'NotAuthorizedException: Invalid session for the user, session is expired.'

async function start() {
  const sandbox = await fake.sandbox()
  const post = (operation, body) =>
    sandbox.anonymous
      .post('/cognito')
      .set({
        'Content-Type': 'application/x-amz-json-1.1',
        'X-Amz-Target': `AWSCognitoIdentityProviderService.${operation}`,
      })
      .send(typeof body === 'string' ? body : JSON.stringify({ ClientId: sandbox.config.identity.clientId, ...body }))
      .then(({ status, text, headers }) => ({ status, type: headers['x-amzn-errortype'], ...JSON.parse(text) }))
  return { sandbox, post, ...poolClient(sandbox) }
}

function srpSignIn({ config: { identity } }, Username, Password) {
  const Pool = new CognitoUserPool({
    UserPoolId: identity.userPoolId,
    ClientId: identity.clientId,
    endpoint: identity.endpoint,
  })
  return new Promise((onSuccess, onFailure) =>
    new CognitoUser({ Username, Pool }).authenticateUser(new AuthenticationDetails({ Username, Password }), {
      onSuccess,
      onFailure,
    }),
  )
}

describe('signing in', () => {
  it('works by SRP for the unmodified library, and refuses a wrong password and a replayed proof', async () => {
    const { sandbox, post } = await start()
    expect((await srpSignIn(sandbox, CLIENT, PASSWORD)).getIdToken().payload.email).toBe(CLIENT)
    expect(await outcome(srpSignIn(sandbox, CLIENT, 'Wrong-password-1'))).toBe(WRONG)

    const begin = (SRP_A) =>
      post('InitiateAuth', { AuthFlow: 'USER_SRP_AUTH', AuthParameters: { USERNAME: CLIENT, SRP_A } })
    expect((await begin('00')).message).toBe('SRP_A mod N cannot be 0.')
    const { SECRET_BLOCK } = (await begin('02')).ChallengeParameters
    const ChallengeResponses = {
      PASSWORD_CLAIM_SECRET_BLOCK: SECRET_BLOCK,
      PASSWORD_CLAIM_SIGNATURE: 'x',
      TIMESTAMP: 'x',
    }
    const answer = () => post('RespondToAuthChallenge', { ChallengeName: 'PASSWORD_VERIFIER', ChallengeResponses })
    expect(WRONG).toContain((await answer()).message)
    expect(STALE).toContain((await answer()).message)
  })

  it("gives the AWS SDK tokens that verify against the issuer's keys, and GetUser", async () => {
    const { sdk, signIn, ClientId } = await start()
    const { IdToken, AccessToken } = (await signIn('Client@Pension.example')).AuthenticationResult
    const issuer = decodeJwt(IdToken).iss
    const keys = createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks.json`))
    expect((await jwtVerify(IdToken, keys, { issuer, audience: ClientId })).payload).toMatchObject({
      token_use: 'id',
      email: CLIENT,
    })
    expect((await jwtVerify(AccessToken, keys, { issuer })).payload).toMatchObject({
      token_use: 'access',
      client_id: ClientId,
    })
    expect((await sdk.getUser({ AccessToken })).UserAttributes).toContainEqual({ Name: 'email', Value: CLIENT })
    expect(await outcome(sdk.getUser({ AccessToken: IdToken }))).toBe('NotAuthorizedException: Invalid Access Token')
  })

  it("answers with Cognito's exceptions", async () => {
    const { sandbox, signIn } = await start()
    expect(await outcome(signIn('nobody@pension.example'))).toBe('UserNotFoundException: User does not exist.')
    expect(await outcome(signIn('disabled@pension.example'))).toBe('NotAuthorizedException: User is disabled.')
    sandbox.db().update(credentials).set({ status: 'RESET_REQUIRED' }).run()
    expect(await outcome(signIn())).toBe('PasswordResetRequiredException: Password reset required for the user')
  })

  it('names what it does not support, and refuses malformed input with a 400', async () => {
    const { post } = await start()
    expect((await post('SignUp', {})).message).toBe('The workbench does not support the operation SignUp.')
    expect((await post('InitiateAuth', { AuthFlow: 'CUSTOM_AUTH' })).message).toBe(
      'The workbench does not support the flow CUSTOM_AUTH.',
    )
    expect((await post('RespondToAuthChallenge', { ChallengeName: 'WEB_AUTHN' })).message).toContain(
      'the challenge WEB_AUTHN',
    )
    expect((await post('InitiateAuth', { ClientId: 'other' })).type).toBe('ResourceNotFoundException')
    for (const operation of [
      'InitiateAuth',
      'RespondToAuthChallenge',
      'ForgotPassword',
      'ConfirmForgotPassword',
      'ChangePassword',
      'GetUser',
      'GlobalSignOut',
      'RevokeToken',
    ])
      for (const body of ['null', '[', {}])
        expect(await post(operation, body)).toMatchObject({ status: 400, type: 'InvalidParameterException' })
  })

  it("records the sign-in for the user and each of their accounts, by the sandbox's clock", async () => {
    const { sandbox, signIn } = await start()
    sandbox.db().delete(activity).run()
    const { now } = await sandbox.advanceClock(86_400)
    await signIn('multi@consultant.example')
    const rows = sandbox.db().select().from(activity).all()
    expect(rows.map(({ kind, accountId }) => `${kind} ${accountId}`).sort()).toEqual([
      'SIGN_IN acc-1001',
      'SIGN_IN acc-1005',
      'SIGN_IN acc-1006',
      'SIGN_IN acc-1007',
    ])
    expect(
      sandbox.db().select().from(users).where(eq(users.email, 'multi@consultant.example')).get().lastSignInAt >= now,
    ).toBe(true)
  })
})

describe('lockout', () => {
  it('starts at the fifth failure and doubles, also for the right password, and only for that user', async () => {
    const { sandbox, signIn } = await start()
    // The pauses after failures 5 to 11 are 1 to 64 s.
    for (let failure = 1; failure <= 11; failure++) {
      expect(await outcome(signIn(CLIENT, 'wrong'))).toBe(WRONG)
      if (failure >= 5 && failure < 11) await sandbox.advanceClock(2 ** (failure - 5))
    }
    await sandbox.advanceClock(33)
    expect(await outcome(signIn())).toBe(LOCKED)
    expect(await outcome(signIn('financial@pension.example'))).toBe('accepted')
    await sandbox.advanceClock(31)
    expect(await outcome(signIn())).toBe('accepted')
    expect(await outcome(signIn(CLIENT, 'wrong'))).toBe(WRONG)
    expect(await outcome(signIn())).toBe('accepted')
  })

  it('lasts 15 minutes at most', async () => {
    const { sandbox, signIn } = await start()
    sandbox
      .db()
      .update(credentials)
      .set({ failedAttempts: 40, lastFailedAt: (await sandbox.advanceClock(0)).now })
      .run()
    await sandbox.advanceClock(14 * 60)
    expect(await outcome(signIn())).toBe(LOCKED)
    await sandbox.advanceClock(60)
    expect(await outcome(signIn())).toBe('accepted')
  })
})

describe('the new-password challenge', () => {
  async function challenged() {
    const pool = await start()
    const { ChallengeName, Session } = await pool.signIn('new@pension.example')
    const answer = (ChallengeResponses) =>
      outcome(pool.sdk.respondToAuthChallenge({ ClientId: pool.ClientId, ChallengeName, Session, ChallengeResponses }))
    return { ...pool, answer }
  }

  it('can be corrected, works once, and replaces the temporary password', async () => {
    const { answer, signIn } = await challenged()
    expect(await answer({ NEW_PASSWORD: 'Short-1' })).toBe(
      'InvalidPasswordException: Password did not conform with policy: Password not long enough',
    )
    expect(await answer({ NEW_PASSWORD: 'Chosen-one-2', 'userAttributes.email': 'new@pension.example' })).toContain(
      'Cannot modify an already provided email',
    )
    expect(await answer({ NEW_PASSWORD: 'Chosen-one-2' })).toBe('accepted')
    expect(await answer({ NEW_PASSWORD: 'Chosen-two-3' })).toBe(STALE)
    expect(await outcome(signIn('new@pension.example'))).toBe(WRONG)
    expect((await signIn('new@pension.example', 'Chosen-one-2')).AuthenticationResult.IdToken).toBeTruthy()
  })

  it('is stale after three minutes', async () => {
    const { sandbox, answer } = await challenged()
    await sandbox.advanceClock(181)
    expect(await answer({ NEW_PASSWORD: 'Chosen-one-2' })).toBe(STALE)
  })
})

describe('resetting a password', () => {
  async function resetting() {
    const pool = await start()
    const { sdk, sandbox, ClientId } = pool
    const request = (Username = CLIENT) => outcome(sdk.forgotPassword({ ClientId, Username }))
    const confirm = (ConfirmationCode, Password = 'Chosen-one-2', Username = CLIENT) =>
      outcome(sdk.confirmForgotPassword({ ClientId, Username, ConfirmationCode, Password }))
    await request()
    return { ...pool, request, confirm, code: /code is (\d{6})/.exec((await sandbox.mail())[0].text)[1] }
  }
  const EXPIRED = 'ExpiredCodeException: Invalid code provided, please request a code again.'
  const LIMIT = 'LimitExceededException: Attempt limit exceeded, please try after some time.'

  it('takes the mailed code once, from its owner only', async () => {
    const { confirm, code, signIn } = await resetting()
    expect(await confirm('wrong')).toBe('CodeMismatchException: Invalid verification code provided, please try again.')
    expect(await confirm(code, 'Chosen-one-2', 'outsider@fondo.example')).toBe(EXPIRED)
    expect(await confirm(code, 'no-capitals-1')).toContain('Password must have uppercase characters')
    expect(await confirm(code)).toBe('accepted')
    expect(await confirm(code)).toBe(EXPIRED)
    expect(await outcome(signIn())).toBe(WRONG)
    expect(await outcome(signIn(CLIENT, 'Chosen-one-2'))).toBe('accepted')
  })

  it('allows five requests and five guesses an hour, and a code lasts that hour', async () => {
    const { sandbox, request, confirm, code } = await resetting()
    for (let guess = 0; guess < 5; guess++) await confirm('wrong')
    expect(await confirm(code)).toBe(LIMIT)
    await sandbox.advanceClock(3601)
    expect(await confirm(code)).toBe(EXPIRED)
    for (let count = 0; count < 5; count++) expect(await request()).toBe('accepted')
    expect(await request()).toBe(LIMIT)
  })

  it('is refused for a disabled user and one with a temporary password', async () => {
    const { request } = await resetting()
    expect(await request('disabled@pension.example')).toBe('NotAuthorizedException: User is disabled.')
    expect(await request('new@pension.example')).toBe(
      'NotAuthorizedException: User password cannot be reset in the current state.',
    )
  })
})

describe('a signed-in user', () => {
  it('changes their password with the current one, which renews its age', async () => {
    const { sandbox, sdk, refresh } = await start()
    const { accessToken: AccessToken, refreshToken } = await sandbox.tokens('expired@pension.example')
    const change = (PreviousPassword, ProposedPassword) =>
      outcome(sdk.changePassword({ AccessToken, PreviousPassword, ProposedPassword }))
    expect(await change('wrong', 'Chosen-one-2')).toBe(WRONG)
    expect(await change(PASSWORD, 'NoSymbols12')).toContain('Password must have symbol characters')
    expect(await change(PASSWORD, 'Chosen-one-2 ')).toContain('InvalidParameterException')
    const { now } = await sandbox.advanceClock(60)
    expect(await change(PASSWORD, 'Twee woorden 2')).toBe('accepted')
    expect(
      decodeJwt((await refresh(refreshToken)).AuthenticationResult.IdToken)['custom:passwordUpdatedDate'] >= now,
    ).toBe(true)
  })

  it('revokes one sign-in or all of their own, while the ID token lives on, as at AWS', async () => {
    const { sandbox, sdk, refresh, ClientId } = await start()
    const [first, second, third, other] = await Promise.all(
      [CLIENT, CLIENT, CLIENT, 'outsider@fondo.example'].map((email) => sandbox.tokens(email)),
    )
    const REVOKED = 'NotAuthorizedException: Refresh Token has been revoked'
    await sdk.revokeToken({ ClientId, Token: first.refreshToken })
    expect(await outcome(refresh(first.refreshToken))).toBe(REVOKED)
    expect(await outcome(refresh(third.refreshToken))).toBe('accepted')
    await sdk.globalSignOut({ AccessToken: second.accessToken })
    expect(await outcome(refresh(third.refreshToken))).toBe(REVOKED)
    expect(await outcome(sdk.getUser({ AccessToken: third.accessToken }))).toBe(
      'NotAuthorizedException: Access Token has been revoked',
    )
    expect(await outcome(refresh(other.refreshToken))).toBe('accepted')
    await sandbox.anonymous.get('/csp-accounts-api/v1/user-details').set('Authorization', third.idToken).expect(200)
  })

  it.each([
    ['disabled', (db) => db.update(users).set({ enabled: false })],
    ['deleted', (db) => db.delete(users)],
  ])('can no longer sign in, refresh or call once %s', async (_state, change) => {
    const { sandbox, sdk, signIn, refresh } = await start()
    const { idToken, accessToken, refreshToken } = await sandbox.tokens(CLIENT)
    const call = () => sandbox.anonymous.get('/csp-accounts-api/v1/user-details').set('Authorization', idToken)
    await call().expect(200)
    change(sandbox.db())
      .where(eq(users.id, personaId(CLIENT)))
      .run()
    await call().expect(401)
    const outcomes = await Promise.all(
      [signIn(), refresh(refreshToken), sdk.getUser({ AccessToken: accessToken })].map(outcome),
    )
    for (const result of outcomes) expect(result).toMatch(/^(NotAuthorized|UserNotFound)Exception/)
  })
})
