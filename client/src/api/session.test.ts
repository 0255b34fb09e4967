import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { accountsApi } from '~contract/accounts'
import { errorMessage, HttpError } from '~portal/lib/errors'
import { callUserPoolAsUser } from './access-token'
import { call } from './call'
import { passwordHasExpired } from './password-age'
import { refreshSession } from './refresh'
import { renewTokens } from './renew-tokens'
import { endSession, lastEnding, session, startSession, syncSession } from './session'
import { signOutEverywhere } from './sign-out'
import { connectPortal } from './testing/portal'
import { onTrouble } from './trouble'

const fake = useFake()
const whoAmI = async () => (await call(accountsApi.getUserDetails, {})).email

async function start(overrides) {
  const sandbox = await fake.sandbox()
  const signIn = await connectPortal(sandbox, overrides)
  const calls = async () => (await sandbox.journal()).reverse().map(({ endpoint, status }) => `${endpoint} ${status}`)
  const fail = (endpoint, effect, times?) => sandbox.addFault({ match: { endpoint }, effect, times })
  return { sandbox, signIn, calls, fail }
}

function skewBrowserClock(seconds) {
  const real = () => performance.timeOrigin + performance.now()
  vi.spyOn(Date, 'now').mockImplementation(() => Math.round(real() + seconds * 1000))
}

/** Expects the refresh to be refused, since `signOut` comes between the pool's work and its reply. */
async function expectRefreshOvertaken(sandbox, stale, signOut) {
  await sandbox.addFault({ match: {}, effect: { kind: 'hold' }, times: 1 })
  const refreshing = refreshSession(stale).catch((error) => error)
  const { id } = await sandbox.waitForHeld({})
  signOut()
  await sandbox.release(id)
  expect(await refreshing).toMatchObject({ status: 401 })
}

describe('refreshing', () => {
  it('is shared by parallel calls', async () => {
    const { sandbox, signIn, calls } = await start()
    await signIn()
    await sandbox.advanceClock(7200)
    expect(new Set(await Promise.all([whoAmI(), whoAmI(), whoAmI()]))).toEqual(new Set(['client@pension.example']))
    expect((await calls()).filter((line) => line.startsWith('InitiateAuth'))).toEqual(['InitiateAuth 200'])
  })

  it.each([
    ['this tab', () => endSession()],
    ['another tab', () => localStorage.clear()],
  ])('does not restore a sign-in that %s ended meanwhile', async (_tab, signOut) => {
    const { sandbox, signIn } = await start()
    await expectRefreshOvertaken(sandbox, await signIn(), signOut)
    expect(syncSession()).toBeNull()
  })

  it('follows a pool that starts to rotate, and revokes a new token that comes after the sign-out', async () => {
    const { sandbox, signIn, calls } = await start()
    const first = await signIn()
    await sandbox.setPool({ rotateRefreshTokens: true })
    const third = await refreshSession(await refreshSession(first))
    expect(await calls()).toEqual([
      'InitiateAuth 400',
      'GetTokensFromRefreshToken 200',
      'GetTokensFromRefreshToken 200',
    ])
    await expectRefreshOvertaken(sandbox, third, () => endSession())
    await expect.poll(calls).toContain('RevokeToken 200')
  })

  it('takes the tokens of another tab that was first, where there are no locks', async () => {
    const { sandbox, signIn, calls } = await start()
    await sandbox.setPool({ rotateRefreshTokens: true })
    const stale = await signIn()
    const theirs = await renewTokens(stale)
    const refreshing = refreshSession(stale)
    await expect.poll(calls).toContain('GetTokensFromRefreshToken 400')
    startSession({ ...stale, ...theirs })
    expect((await refreshing).refreshToken).toBe(theirs.refreshToken)
  })

  it("never repeats one user's call as the next user", async () => {
    const { signIn } = await start()
    const stale = await signIn()
    await signIn('outsider@fondo.example')
    await expect(refreshSession(stale)).rejects.toMatchObject({ status: 401 })
    expect(await whoAmI()).toBe('outsider@fondo.example')
  })

  it("goes by the issuer's clock, with a margin", async () => {
    const { sandbox, signIn, calls } = await start()
    // The browser is a day behind the issuer, so by its own clock the token would last 25 hours.
    await sandbox.advanceClock(86_400)
    await signIn()
    await whoAmI()
    skewBrowserClock(3570)
    await whoAmI()
    await whoAmI()
    expect(await calls()).toEqual([
      'getUserDetails 200',
      'InitiateAuth 200',
      'getUserDetails 200',
      'getUserDetails 200',
    ])
  })

  it('signs out when refused, but not when the pool or a trigger of its own is busy or down', async () => {
    const { sandbox, signIn, fail } = await start()
    const stale = await signIn()
    for (const effect of [
      { kind: 'status', status: 400, code: 'TooManyRequestsException' },
      { kind: 'status', status: 400, code: 'UnexpectedLambdaException' },
      { kind: 'status', status: 400, code: 'InvalidLambdaResponseException' },
      { kind: 'status', status: 400, code: 'UserLambdaValidationException' },
      { kind: 'status', status: 400, code: 'ForbiddenException' },
      { kind: 'status', status: 503 },
      { kind: 'drop' },
    ]) {
      await fail('InitiateAuth', effect)
      await expect(refreshSession(stale)).rejects.toThrow()
      expect(session.get()).toBe(stale)
      await sandbox.clearFaults()
    }
    await sandbox.advanceClock(31 * 86_400)
    await expect(whoAmI()).rejects.toThrow()
    expect([session.get(), lastEnding.get().how]).toEqual([null, 'expired'])
  })

  it("reports a trigger's timeout to the operator, and not a refusal", async () => {
    const { signIn, fail } = await start()
    const stale = await signIn()
    const troubles = []
    onTestFinished(onTrouble((trouble) => troubles.push(trouble)))
    for (const code of ['UnexpectedLambdaException', 'NotAuthorizedException']) {
      await fail('InitiateAuth', { kind: 'status', status: 400, code }, 1)
      await expect(refreshSession(stale)).rejects.toThrow()
    }
    expect(troubles).toEqual([{ kind: 'failed', endpoint: 'userPool', status: 400 }])
  })

  it('also renews an access token that the pool refuses', async () => {
    const { sandbox, signIn, calls } = await start()
    await signIn()
    await sandbox.advanceClock(7200)
    await callUserPoolAsUser('GetUser')
    expect(await calls()).toEqual(['GetUser 400', 'InitiateAuth 200', 'GetUser 200'])
  })
})

it('signs out locally even after a global sign-out elsewhere', async () => {
  const { signIn } = await start()
  await signIn()
  await callUserPoolAsUser('GlobalSignOut')
  await signOutEverywhere()
  expect(session.get()).toBeNull()
})

describe('a failed call', () => {
  it.each([
    [{ kind: 'drop' }, 'The server could not be reached. Check your connection and try again.'],
    [{ kind: 'hang' }, 'The server took too long to answer. Please try again.'],
    [
      { kind: 'malformed', body: '<html><h1>Maintenance' },
      'The server sent a reply that could not be read. Please try again.',
    ],
    [
      { kind: 'malformed', body: '["Not a user"]' },
      'The server sent a reply that could not be read. Please try again.',
    ],
    [{ kind: 'status', status: 500, message: 'Database is down' }, 'Database is down'],
  ])('with %j reads: %s', async (effect, message) => {
    const { signIn, fail } = await start(effect.kind === 'hang' ? { requestTimeoutMs: 50 } : {})
    await signIn()
    await fail('getUserDetails', effect)
    expect(await whoAmI().catch(errorMessage)).toBe(message)
  })

  it("prefers the server's message, then the response's, then the error's, then the generic one", () => {
    const errors = [
      new HttpError(502, 'Upstream down', 'Bad Gateway'),
      new HttpError(502, undefined, 'Bad Gateway'),
      new Error('Broken'),
      new HttpError(502, '', ''),
    ]
    expect(errors.map(errorMessage)).toEqual([
      'Upstream down',
      'Bad Gateway',
      'Broken',
      'Something went wrong when retrieving data from the server. Please try again or contact support if the problem persists.',
    ])
  })
})

it.each([
  ['exactly 90 days old', { 'custom:passwordUpdatedDate': '2024-01-01T12:00:00Z' }, {}, false],
  ['a second older', { 'custom:passwordUpdatedDate': '2024-01-01T11:59:59Z' }, {}, true],
  ['of unknown age', {}, {}, true],
  ['with an unreadable date', { 'custom:passwordUpdatedDate': 'never' }, {}, true],
  ['older than its own limit', { 'custom:passwordUpdatedDate': '2024-02-01', 'custom:maxLoginDays': '30' }, {}, true],
  ['typed at the hosted page by a client', {}, { method: 'sso' }, true],
  ['that the company holds', { identities: [{ providerName: 'Company' }] }, { method: 'sso' }, false],
  ['that another provider holds', { identities: [{ providerName: 'Other' }] }, { method: 'sso' }, true],
  ['in epoch milliseconds', { 'custom:passwordUpdatedDate': '1709251200000' }, {}, false],
  ['just set', {}, { justSetPassword: true }, false],
  ['of an internal user', { email: 'Admin@AssetManager.example' }, {}, false],
  ['at a look-alike domain', { email: 'admin@not-assetmanager.example' }, {}, true],
])('a password %s', async (_case, claims, rest, hasExpired) => {
  await start()
  const iat = Date.parse('2024-03-31T12:00:00Z') / 1000
  expect(
    passwordHasExpired({ method: 'password', ...rest, claims: { iat, email: 'client@pension.example', ...claims } }),
  ).toBe(hasExpired)
})
