import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider'

export const CLIENT = 'client@pension.example'
export const PASSWORD = 'Workbench-1!'

/** The AWS SDK's own client, pointed at a sandbox. */
export function poolClient(sandbox) {
  const { endpoint, clientId: ClientId } = sandbox.config.identity
  const credentials = { accessKeyId: 'unused', secretAccessKey: 'unused' }
  const sdk = new CognitoIdentityProvider({ endpoint, region: 'eu-west-1', credentials, maxAttempts: 1 })
  return {
    sdk,
    ClientId,
    signIn: (USERNAME = CLIENT, PASSWORD_ = PASSWORD) =>
      sdk.initiateAuth({ ClientId, AuthFlow: 'USER_PASSWORD_AUTH', AuthParameters: { USERNAME, PASSWORD: PASSWORD_ } }),
    refresh: (REFRESH_TOKEN) =>
      sdk.initiateAuth({ ClientId, AuthFlow: 'REFRESH_TOKEN_AUTH', AuthParameters: { REFRESH_TOKEN } }),
  }
}

/** 'Exception: message', or 'accepted'. */
export const outcome = (attempt) =>
  attempt.then(
    () => 'accepted',
    ({ name, message }) => `${name}: ${message}`,
  )
