import {
  AuthenticationDetails,
  CognitoUser,
  CognitoUserPool,
  type CognitoUserSession,
  type ICognitoStorage,
} from 'amazon-cognito-identity-js'
import { identityEndpoint } from '../../../contract/config'
import { startSession } from '../../api/session'
import { getConfig } from '../../lib/config'

/** The library only does the SRP exchange. Tokens are kept by `api/session`, which also refreshes them. */
const NO_STORAGE: ICognitoStorage = { getItem: () => null, setItem() {}, removeItem() {}, clear() {} }

export async function signIn(email: string, password: string): Promise<void> {
  const config = getConfig()
  const { userPoolId: UserPoolId, clientId: ClientId } = config.identity
  const Pool = new CognitoUserPool({ UserPoolId, ClientId, endpoint: identityEndpoint(config), Storage: NO_STORAGE })
  const user = new CognitoUser({ Username: email, Pool, Storage: NO_STORAGE })
  const tokens = await new Promise<CognitoUserSession>((onSuccess, onFailure) =>
    user.authenticateUser(new AuthenticationDetails({ Username: email, Password: password }), {
      onSuccess: (result) => onSuccess(result),
      onFailure,
    }),
  )
  startSession({
    idToken: tokens.getIdToken().getJwtToken(),
    accessToken: tokens.getAccessToken().getJwtToken(),
    refreshToken: tokens.getRefreshToken().getToken(),
    method: 'password',
  })
}
