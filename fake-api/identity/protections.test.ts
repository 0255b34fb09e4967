import { AuthenticationDetails, CognitoUser, CognitoUserPool } from 'amazon-cognito-identity-js'
import { decodeJwt } from 'jose'
import { TOTP } from 'otpauth'
import { describe, expect, it } from 'vitest'
import { secondFactors } from '~db/schema/identity'
import { personaId } from '~seeds/personas'
import { useFake } from '~fake/testing/harness'
import { CLIENT, outcome, PASSWORD, poolClient } from './testing/pool-client'

const fake = useFake()
const STALE = 'NotAuthorizedException: Invalid session for the user, session is expired.'
const MISMATCH = 'CodeMismatchException: Invalid code received for user'
/** The key of RFC 6238's examples. */
const RFC_KEY = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ'

async function start(options) {
  const sandbox = await fake.sandbox()
  await sandbox.setPool(options)
  const pool = poolClient(sandbox)
  const { sdk, ClientId } = pool
  const answer = ({ ChallengeName, Session }, responses = {}) =>
    sdk.respondToAuthChallenge({
      ClientId,
      ChallengeName,
      Session,
      ChallengeResponses: { USERNAME: CLIENT, ...responses },
    })
  return {
    ...pool,
    sandbox,
    answer,
    answerCode: (step, code) => answer(step, { [`${step.ChallengeName}_CODE`]: code }),
    appCode: async (secret, offsetSeconds = 0) =>
      new TOTP({ secret }).generate({ timestamp: Date.parse((await sandbox.state()).now) + offsetSeconds * 1000 }),
    giveApp: () =>
      sandbox
        .db()
        .insert(secondFactors)
        .values({ userId: personaId(CLIENT), app: true, appSecret: RFC_KEY })
        .run(),
    renew: (RefreshToken, DeviceKey) => sdk.getTokensFromRefreshToken({ ClientId, RefreshToken, DeviceKey }),
  }
}

const other = (code) => (code === '000000' ? '111111' : '000000')

describe('an authenticator app', () => {
  it('is set up during a sign-in where the pool requires one, and cannot be skipped or switched off', async () => {
    const { sdk, signIn, answer, appCode } = await start({ mfa: 'required' })
    expect(await outcome(answer(await signIn()))).toBe(STALE)
    const step = await signIn()
    expect(step).toMatchObject({
      ChallengeName: 'MFA_SETUP',
      ChallengeParameters: { MFAS_CAN_SETUP: '["SOFTWARE_TOKEN_MFA"]' },
    })
    const { SecretCode, Session } = await sdk.associateSoftwareToken({ Session: step.Session })
    const UserCode = await appCode(SecretCode)
    expect(await outcome(sdk.verifySoftwareToken({ Session, UserCode: other(UserCode) }))).toMatch(
      /^EnableSoftwareTokenMFAException/,
    )
    const verified = await sdk.verifySoftwareToken({ Session, UserCode })
    const { AccessToken } = (await answer({ ...step, Session: verified.Session })).AuthenticationResult
    expect((await sdk.getUser({ AccessToken })).UserMFASettingList).toBeUndefined()
    expect((await signIn()).ChallengeName).toBe('SOFTWARE_TOKEN_MFA')
    await sdk.setUserMFAPreference({ AccessToken, SoftwareTokenMfaSettings: { Enabled: true } })
    expect((await sdk.getUser({ AccessToken })).UserMFASettingList).toEqual(['SOFTWARE_TOKEN_MFA'])
    const off = sdk.setUserMFAPreference({ AccessToken, SoftwareTokenMfaSettings: { Enabled: false } })
    expect(await outcome(off)).toMatch(/^InvalidParameterException/)
    expect((await signIn()).ChallengeName).toBe('SOFTWARE_TOKEN_MFA')
  })

  it("gives codes that work once, on the sandbox's clock, and not when wrong or old", async () => {
    const { sandbox, signIn, answerCode, appCode, giveApp } = await start({ mfa: 'optional' })
    giveApp()
    await sandbox.advanceClock(86_400)
    const [step, code] = [await signIn(), await appCode(RFC_KEY)]
    for (const wrong of [other(code), 'é12345', await appCode(RFC_KEY, -90), await appCode(RFC_KEY, -86_400)])
      expect(await outcome(answerCode(step, wrong))).toBe(MISMATCH)
    expect(await outcome(answerCode(step, code))).toBe('accepted')
    expect(await outcome(answerCode(step, code))).toBe(STALE)
    const again = await signIn()
    expect(await outcome(answerCode(again, code))).toBe(
      'ExpiredCodeException: Your software token has already been used once.',
    )
    expect(await outcome(answerCode(again, await sandbox.code(CLIENT)))).toBe('accepted')
  })

  it('locks a user out after wrong codes, also if they give their password again', async () => {
    const { sandbox, signIn, answerCode, giveApp } = await start({ mfa: 'optional' })
    giveApp()
    for (let failure = 1; failure <= 11; failure++) {
      expect(await outcome(answerCode(await signIn(), 'wrong'))).toBe(MISMATCH)
      if (failure >= 5 && failure < 11) await sandbox.advanceClock(2 ** (failure - 5))
    }
    expect(await outcome(answerCode(await signIn(), await sandbox.code(CLIENT)))).toContain('User temporarily locked')
    await sandbox.advanceClock(64)
    expect(await outcome(answerCode(await signIn(), await sandbox.code(CLIENT)))).toBe('accepted')
  })

  it('is asked for only once it is verified and switched on, and only by a pool that has second factors', async () => {
    const { sandbox, sdk, signIn, appCode } = await start({})
    const { accessToken: AccessToken } = await sandbox.tokens(CLIENT)
    const switchOn = () =>
      outcome(sdk.setUserMFAPreference({ AccessToken, SoftwareTokenMfaSettings: { Enabled: true } }))
    expect(await outcome(sdk.associateSoftwareToken({ AccessToken }))).toMatch(/^SoftwareTokenMFANotFoundException/)
    await sandbox.setPool({ mfa: 'optional' })
    const { SecretCode } = await sdk.associateSoftwareToken({ AccessToken })
    expect(await switchOn()).toContain('does not have delivery config')
    await sdk.verifySoftwareToken({ AccessToken, UserCode: await appCode(SecretCode) })
    expect((await signIn()).ChallengeName).toBeUndefined()
    expect(await switchOn()).toBe('accepted')
    expect((await signIn()).ChallengeName).toBe('SOFTWARE_TOKEN_MFA')
    await sandbox.setPool({})
    expect((await signIn()).ChallengeName).toBeUndefined()
  })

  it('is still required after a first password', async () => {
    const { signIn, answer } = await start({ mfa: 'required' })
    expect((await answer(await signIn('new@pension.example'), { NEW_PASSWORD: 'Chosen-one-2' })).ChallengeName).toBe(
      'MFA_SETUP',
    )
  })
})

describe('a code that is sent', () => {
  it.each([
    ['email', 'EMAIL_OTP', /^client@pension/, /^c\*\*\*@p\*\*\*$/],
    ['sms', 'SMS_MFA', /^\+\d/, /^\+\*+\d{4}$/],
  ])(
    'by %s is in the mailbox, not in the journal, and lasts three minutes',
    async (defaultFactor, name, to, masked) => {
      const { sandbox, signIn, answerCode } = await start({ mfa: 'required', defaultFactor })
      const step = await signIn()
      const [mail] = await sandbox.mail()
      const [code] = /\b\d{6}\b/.exec(mail.text)
      expect([step.ChallengeName, await sandbox.code(CLIENT)]).toEqual([name, code])
      expect(mail.to).toMatch(to)
      expect(step.ChallengeParameters.CODE_DELIVERY_DESTINATION).toMatch(masked)
      expect(await outcome(answerCode(step, other(code)))).toMatch(/^CodeMismatchException/)
      expect(await outcome(answerCode(step, code))).toBe('accepted')
      expect((await sandbox.journal())[0].request.body).toContain('_CODE":"REDACTED"')
      const late = await signIn()
      const lateCode = await sandbox.code(CLIENT)
      await sandbox.advanceClock(181)
      expect(await outcome(answerCode(late, lateCode))).toBe(STALE)
    },
  )

  it('is chosen at sign-in among several, unless one is preferred; a reset code then takes the other way', async () => {
    const { sandbox, sdk, signIn, answer, ClientId } = await start({ mfa: 'optional' })
    const { accessToken: AccessToken } = await sandbox.tokens(CLIENT)
    await sdk.setUserMFAPreference({
      AccessToken,
      SMSMfaSettings: { Enabled: true },
      EmailMfaSettings: { Enabled: true },
    })
    const step = await signIn()
    expect(step.ChallengeParameters.MFAS_CAN_CHOOSE).toBe('["SMS_MFA","EMAIL_OTP"]')
    expect(await outcome(answer(step, { ANSWER: 'SOFTWARE_TOKEN_MFA' }))).toMatch(/^InvalidParameterException/)
    expect((await answer(step, { ANSWER: 'SMS_MFA' })).ChallengeName).toBe('SMS_MFA')
    await sdk.setUserMFAPreference({ AccessToken, EmailMfaSettings: { Enabled: true, PreferredMfa: true } })
    expect((await signIn()).ChallengeName).toBe('EMAIL_OTP')
    expect((await sdk.forgotPassword({ ClientId, Username: CLIENT })).CodeDeliveryDetails.DeliveryMedium).toBe('SMS')
    await sandbox.setPool({ mfa: 'optional', unverifiedPhones: true })
    expect(await outcome(sdk.forgotPassword({ ClientId, Username: CLIENT }))).toMatch(/^InvalidParameterException/)
  })
})

describe('rotation', () => {
  it('replaces the refresh token, which keeps its 30 days, and refuses the old one and the old flow', async () => {
    const { sandbox, refresh, renew } = await start({})
    const { refreshToken } = await sandbox.tokens(CLIENT)
    expect((await renew(refreshToken)).AuthenticationResult.RefreshToken).toBeUndefined()
    await sandbox.setPool({ rotateRefreshTokens: true })
    expect(await outcome(refresh(refreshToken))).toMatch(/^UnsupportedOperationException/)
    await sandbox.advanceClock(29 * 86_400)
    const second = (await renew(refreshToken)).AuthenticationResult.RefreshToken
    expect(await outcome(renew(refreshToken))).toMatch(/^RefreshTokenReuseException/)
    const third = (await renew(second)).AuthenticationResult.RefreshToken
    await sandbox.advanceClock(2 * 86_400)
    expect(await outcome(renew(third))).toBe('NotAuthorizedException: Refresh Token has expired')
  })

  it('takes the old token during the grace period, and revokes the sign-in by either', async () => {
    const { sandbox, sdk, renew, ClientId } = await start({ rotateRefreshTokens: true, refreshGraceSeconds: 60 })
    const { refreshToken } = await sandbox.tokens(CLIENT)
    await renew(refreshToken)
    const { RefreshToken } = (await renew(refreshToken)).AuthenticationResult
    await sandbox.advanceClock(60)
    expect(await outcome(renew(refreshToken))).toMatch(/^RefreshTokenReuseException/)
    await sdk.revokeToken({ ClientId, Token: refreshToken })
    expect(await outcome(renew(RefreshToken))).toBe('NotAuthorizedException: Refresh Token has been revoked')
  })
})

describe('devices', () => {
  it("are confirmed by AWS's library, skip the code once remembered, and are asked again once forgotten", async () => {
    const { sandbox, sdk, renew, giveApp, ClientId } = await start({ mfa: 'optional', rememberDevices: true })
    const { userPoolId: UserPoolId, endpoint } = sandbox.config.identity
    const user = new CognitoUser({ Username: CLIENT, Pool: new CognitoUserPool({ UserPoolId, ClientId, endpoint }) })
    const signIn = () =>
      new Promise((onSuccess, onFailure) =>
        user.authenticateUser(new AuthenticationDetails({ Username: CLIENT, Password: PASSWORD }), {
          onSuccess,
          onFailure,
          totpRequired: onSuccess,
        }),
      )
    const tokens = await signIn()
    const [AccessToken, refreshToken] = [tokens.getAccessToken().getJwtToken(), tokens.getRefreshToken().getToken()]
    const DeviceKey = decodeJwt(AccessToken).device_key
    const INVALID = 'NotAuthorizedException: Invalid Refresh Token'
    expect(await outcome(renew(refreshToken))).toBe(INVALID)
    expect(await outcome(renew(refreshToken, DeviceKey))).toBe('accepted')

    giveApp()
    await sdk.updateDeviceStatus({ AccessToken, DeviceKey, DeviceRememberedStatus: 'remembered' })
    expect((await signIn()).getAccessToken().payload.device_key).toBe(DeviceKey)
    expect((await sdk.listDevices({ AccessToken })).Devices).toMatchObject([
      { DeviceKey, DeviceCreateDate: expect.any(Date) },
    ])
    const { accessToken: outsiders } = await sandbox.tokens('outsider@fondo.example')
    expect(await outcome(sdk.forgetDevice({ AccessToken: outsiders, DeviceKey }))).toMatch(/^ResourceNotFoundException/)
    await sdk.forgetDevice({ AccessToken, DeviceKey })
    expect(await outcome(renew(refreshToken, DeviceKey))).toBe(INVALID)
    expect(await signIn()).toBe('SOFTWARE_TOKEN_MFA')
  })

  it('must be confirmed before their tokens are renewed, and must prove their secret', async () => {
    const { sdk, signIn, answer, renew, ClientId } = await start({ rememberDevices: true })
    const { AccessToken, RefreshToken, NewDeviceMetadata } = (await signIn()).AuthenticationResult
    const { DeviceKey } = NewDeviceMetadata
    expect(await outcome(renew(RefreshToken, DeviceKey))).toBe('NotAuthorizedException: Invalid Refresh Token')
    await sdk.confirmDevice({
      AccessToken,
      DeviceKey,
      DeviceSecretVerifierConfig: { Salt: 'AQID', PasswordVerifier: 'BAUG' },
    })
    await sdk.updateDeviceStatus({ AccessToken, DeviceKey, DeviceRememberedStatus: 'remembered' })
    const AuthParameters = { USERNAME: CLIENT, PASSWORD, DEVICE_KEY: DeviceKey }
    const step = await answer(await sdk.initiateAuth({ ClientId, AuthFlow: 'USER_PASSWORD_AUTH', AuthParameters }), {
      SRP_A: '02',
    })
    const guess = {
      PASSWORD_CLAIM_SECRET_BLOCK: step.ChallengeParameters.SECRET_BLOCK,
      PASSWORD_CLAIM_SIGNATURE: 'x',
      TIMESTAMP: 'x',
    }
    expect(await outcome(answer(step, guess))).toBe('NotAuthorizedException: Incorrect username or password.')
  })
})

it('refuses the temporary or the expired password as the new one', async () => {
  const { sandbox, sdk, signIn, answer, ClientId } = await start({})
  const USED = /^PasswordHistoryPolicyViolationException/
  expect(await outcome(answer(await signIn('new@pension.example'), { NEW_PASSWORD: PASSWORD }))).toMatch(USED)
  const Username = 'expired@pension.example'
  await sdk.forgotPassword({ ClientId, Username })
  const [ConfirmationCode] = /\b\d{6}\b/.exec((await sandbox.mail())[0].text)
  expect(
    await outcome(sdk.confirmForgotPassword({ ClientId, Username, ConfirmationCode, Password: PASSWORD })),
  ).toMatch(USED)
})
