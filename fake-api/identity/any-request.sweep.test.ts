import fc from 'fast-check'
import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { applyChanges, changesTo, FUZZ } from '~fake/testing/mutations'
import { OPERATIONS } from './operations'

const fake = useFake()
const [EMAIL, PASSWORD, NEW_PASSWORD] = ['client@pension.example', 'Workbench-1!', 'Another-Password-2!']

/** Plausible inputs for each operation. */
async function inputsFor(sandbox, call) {
  const { accessToken: AccessToken, refreshToken } = await sandbox.tokens(EMAIL)
  const { clientId: ClientId } = sandbox.config.identity
  const start = (AuthFlow, AuthParameters) => ({ ClientId, AuthFlow, AuthParameters })
  const srp = start('USER_SRP_AUTH', { USERNAME: EMAIL, SRP_A: 'abcdef' })
  const { ChallengeParameters: challenge } = await call('InitiateAuth', srp)
  const { Session } = await call(
    'InitiateAuth',
    start('USER_PASSWORD_AUTH', { USERNAME: 'new@pension.example', PASSWORD }),
  )
  await sandbox.setPool({ mfa: 'optional', rememberDevices: true })
  const { AuthenticationResult } = await call(
    'InitiateAuth',
    start('USER_PASSWORD_AUTH', { USERNAME: EMAIL, PASSWORD }),
  )
  const device = { AccessToken, DeviceKey: AuthenticationResult.NewDeviceMetadata.DeviceKey }
  await call('AssociateSoftwareToken', { AccessToken })
  const claim = {
    PASSWORD_CLAIM_SECRET_BLOCK: challenge.SECRET_BLOCK,
    PASSWORD_CLAIM_SIGNATURE: 'AAAA',
    TIMESTAMP: 'Mon Jan 5 09:00:00 UTC 2026',
  }
  return {
    InitiateAuth: [
      srp,
      start('USER_PASSWORD_AUTH', { USERNAME: EMAIL, PASSWORD }),
      start('REFRESH_TOKEN_AUTH', { REFRESH_TOKEN: refreshToken }),
    ],
    RespondToAuthChallenge: [
      {
        ClientId,
        ChallengeName: 'PASSWORD_VERIFIER',
        ChallengeResponses: { USERNAME: challenge.USER_ID_FOR_SRP, ...claim },
      },
      {
        ClientId,
        ChallengeName: 'NEW_PASSWORD_REQUIRED',
        Session,
        ChallengeResponses: { USERNAME: 'new@pension.example', NEW_PASSWORD },
      },
    ],
    ForgotPassword: [{ ClientId, Username: EMAIL }],
    ConfirmForgotPassword: [{ ClientId, Username: EMAIL, ConfirmationCode: '123456', Password: NEW_PASSWORD }],
    ChangePassword: [{ AccessToken, PreviousPassword: PASSWORD, ProposedPassword: NEW_PASSWORD }],
    GetUser: [{ AccessToken }],
    GlobalSignOut: [{ AccessToken }],
    GetTokensFromRefreshToken: [{ ClientId, RefreshToken: refreshToken, DeviceKey: device.DeviceKey }],
    AssociateSoftwareToken: [{ AccessToken }],
    VerifySoftwareToken: [{ AccessToken, UserCode: '123456' }],
    SetUserMFAPreference: [{ AccessToken, EmailMfaSettings: { Enabled: true, PreferredMfa: true } }],
    ConfirmDevice: [{ ...device, DeviceSecretVerifierConfig: { Salt: 'AQID', PasswordVerifier: 'BAUG' } }],
    UpdateDeviceStatus: [{ ...device, DeviceRememberedStatus: 'remembered' }],
    GetDevice: [device],
    ListDevices: [{ AccessToken, Limit: 5 }],
    ForgetDevice: [device],
    RevokeToken: [{ ClientId, Token: refreshToken }],
  }
}

test.each([...OPERATIONS.keys()])('%s answers any input with a result or a named exception', async (operation) => {
  const sandbox = await fake.sandbox()
  async function call(name, input) {
    const headers = {
      'Content-Type': 'application/x-amz-json-1.1',
      'X-Amz-Target': `AWSCognitoIdentityProviderService.${name}`,
    }
    const response = await fetch(sandbox.config.identity.endpoint, {
      method: 'POST',
      headers,
      body: JSON.stringify(input),
    })
    const reply = await response.json()
    expect(`${response.status} ${reply.__type ?? ''}`).toMatch(/^(200 |400 \w+Exception)$/)
    return reply
  }
  for (const body of (await inputsFor(sandbox, call))[operation]) {
    const requests = { good: { body }, full: { body } }
    await fc.assert(
      fc.asyncProperty(
        changesTo(requests),
        async (changes) => void (await call(operation, applyChanges(requests, changes).body)),
      ),
      FUZZ,
    )
  }
})
