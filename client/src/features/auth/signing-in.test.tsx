import { TOTP } from 'otpauth'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { session } from '~portal/api/session'
import { callsTo, control, see, visit } from '~portal/testing/hands'
import { newSandbox, waitFor } from '~portal/testing/pages'

const USER = 'none@prospect.example'
const SETTINGS = '/two-step-verification'
const APP_KEY = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ'

async function start(pool, factors?) {
  const sandbox = await newSandbox()
  await sandbox.setPool(pool)
  const { idToken } = await sandbox.tokens(USER)
  const userId = JSON.parse(Buffer.from(idToken.split('.')[1], 'base64url').toString()).sub
  if (factors) await sandbox.changeData([{ insert: 'second_factors', values: { userId, ...factors } }])
  return sandbox
}

async function signIn(sandbox, address = USER) {
  const hands = await visit(sandbox, undefined, SETTINGS)
  await hands.fill('E-mail address', address)
  await hands.fill('Password', 'Workbench-1!')
  await hands.press('Sign in')
  return {
    ...hands,
    async typeCode(code) {
      await hands.fill('Code', code)
      await hands.press('Verify and sign in')
    },
  }
}

const shownKey = () => waitFor(() => document.querySelector('code').textContent.replaceAll(' ', ''))
const codeOf = async (sandbox, secret, secondsLater = 0) =>
  new TOTP({ secret }).generate({ timestamp: Date.parse((await sandbox.state()).now) + secondsLater * 1000 })
const failOnce = (sandbox, endpoint, kind) =>
  sandbox.addFault({ match: { endpoint }, effect: { kind, status: 503 }, times: 1 })

describe('setting up an app at sign-in', () => {
  it('gives a new key when it took too long, says so, and ends with the app shown as on', async () => {
    const sandbox = await start({ mfa: 'required' })
    const { typeCode } = await signIn(sandbox)
    const first = await shownKey()
    await sandbox.advanceClock(181)
    await typeCode(await codeOf(sandbox, first))
    await see('so there is a new key')
    const second = await shownKey()
    expect(second).not.toBe(first)
    await typeCode(await codeOf(sandbox, second))
    await control('Replace: Authenticator app')
  })

  it.each([
    ['VerifySoftwareToken', 'status'],
    ['VerifySoftwareToken', 'fail-after-commit'],
    ['RespondToAuthChallenge', 'status'],
    ['RespondToAuthChallenge', 'fail-after-commit'],
  ])("goes on with the app's next code after a 503 from %s (%s)", async (endpoint, kind) => {
    const sandbox = await start({ mfa: 'required' })
    const { typeCode } = await signIn(sandbox)
    const key = await shownKey()
    await failOnce(sandbox, endpoint, kind)
    await typeCode(await codeOf(sandbox, key))
    await see('try again with its next code')
    await typeCode(await codeOf(sandbox, key, 30))
    await control('Replace: Authenticator app')
  })

  it('gets its key at the second try when the first reply was lost', async () => {
    const sandbox = await start({ mfa: 'required' })
    await failOnce(sandbox, 'AssociateSoftwareToken', 'fail-after-commit')
    const { press, typeCode } = await signIn(sandbox)
    await press('Try again')
    await typeCode(await codeOf(sandbox, await shownKey()))
    await control('Replace: Authenticator app')
  })
})

it.each([
  ['an app that was set up earlier', {}, { appSecret: APP_KEY }, 'Authenticator app'],
  ['a text message', { defaultFactor: 'sms' }, undefined, 'Text message'],
])('shows %s as on, which the pool asks for without listing it', async (_what, pool, factors, label) => {
  const sandbox = await start({ mfa: 'required', ...pool }, factors)
  const { typeCode } = await signIn(sandbox)
  await see('Enter your code')
  await typeCode(await sandbox.code(USER))
  await see(`${label}On`)
})

it('sends a new code by the method that was chosen among several', async () => {
  const sandbox = await start({ mfa: 'optional' }, { sms: true, email: true })
  const { press, typeCode } = await signIn(sandbox)
  await press('E-mail', 'Send a new code')
  await see('We have sent you a new code.')
  const mails = (await sandbox.mail()).filter(({ subject }) => subject.includes('sign-in code'))
  expect(mails.map(({ to }) => to)).toEqual([USER, USER])
  const [, one, two] = /(\d{3})(\d{3})/.exec(mails[0].text)
  await typeCode(`${one}\u200b${two}`)
  await waitFor(() => expect(session.get()).not.toBeNull())
})

describe('codes by e-mail, without a verified phone to send a reset code to', () => {
  const POOL = { mfa: 'optional', unverifiedPhones: true }

  it('are not offered', async () => {
    await visit(await start(POOL), USER, SETTINGS)
    await control('Turn on: Text message')
    expect(document.querySelector('[aria-label="Turn on: E-mail"]')).toBeNull()
    await see('This needs a verified phone number')
  })

  it('are not left as the only method', async () => {
    const sandbox = await start(POOL, { email: true, app: true, appSecret: APP_KEY })
    const { press } = await visit(sandbox, USER, SETTINGS)
    await press('Turn off: Authenticator app', 'Turn off')
    await see('Turn off e-mail first')
    expect(await callsTo(sandbox, 'SetUserMFAPreference')).toEqual([])
  })

  it('do not make Forgot password reveal who has access', async () => {
    const sandbox = await start(POOL, { email: true, preferred: 'email' })
    const { fill, press } = await visit(sandbox, undefined, '/forgot-password')
    await fill('E-mail address', USER)
    await press('Send code')
    await see('If none comes, contact support.')
  })
})

it('ignores the invisible characters in a pasted address', async () => {
  const pasted = '\u202aNone@pro\u00adspect.example\u200b \u2060'
  const sandbox = await start({})
  const { fill, press } = await visit(sandbox, undefined, '/forgot-password')
  await fill('E-mail address', pasted)
  await press('Send code')
  await see('Verification code')
  expect((await sandbox.mail())[0]).toMatchObject({ to: USER, subject: 'Your verification code' })
  await signIn(sandbox, pasted)
  await waitFor(() => expect(session.get()?.claims.email).toBe(USER))
})

it('signs out after 30 idle minutes by default, which the workbench turns off', async () => {
  const sandbox = await newSandbox()
  expect((await sandbox.state()).config.idleLimitMinutes).toBe(0)
  await sandbox.overrideConfig({ idleLimitMinutes: null })
  await visit(sandbox, USER, '/no-clients')
  const { now } = Date
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 29.1 * 60_000)
  onTestFinished(() => clock.mockRestore())
  await see('Are you still there?')
  clock.mockImplementation(() => now() + 30.1 * 60_000)
  await see('You were signed out because you were not active')
})
