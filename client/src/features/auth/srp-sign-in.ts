import {
  AuthenticationDetails,
  CognitoUser,
  CognitoUserPool,
  type IAuthenticationCallback,
  type ICognitoStorage,
} from 'amazon-cognito-identity-js'
import { identityEndpoint } from '../../../contract/config'
import { startSession } from '../../api/session'
import { TRANSPORT_MESSAGES } from '../../api/transport'
import { callUserPool } from '../../api/user-pool'
import { getConfig } from '../../lib/config'

/** The library only does the SRP exchange. Tokens are kept by `api/session`, which also refreshes them. */
const NO_STORAGE: ICognitoStorage = { getItem: () => null, setItem() {}, removeItem() {}, clear() {} }
const KNOWN_CHALLENGES = [undefined, 'PASSWORD_VERIFIER', 'NEW_PASSWORD_REQUIRED']

export interface NewPasswordChallenge {
  email: string
  /** Attributes that the pool lacks and insists on. It refuses the ones that it already has. */
  requiredAttributes: string[]
  complete: (password: string, attributes: Record<string, string>) => Promise<unknown>
}

type Reject = (error: unknown) => void

/** Stands in for the library's own HTTP client, which has no time limit and drops a failure's status. */
function poolClient(reject: Reject): object {
  const request = (operation: string, input: object, proceed: (error: null, reply: unknown) => void): void => {
    const handle = (reply: unknown): void => {
      const step = (reply as { ChallengeName?: string }).ChallengeName
      if (KNOWN_CHALLENGES.includes(step)) proceed(null, reply)
      else reject(new Error(`This portal does not support the sign-in step ${step}. Please contact support.`))
    }
    callUserPool(operation, input)
      .then(handle, reject)
      .catch((cause: unknown) => reject(new Error(TRANSPORT_MESSAGES.malformed, { cause })))
  }
  return { request }
}

/** Starts the session, unless the pool first wants a new password. */
export function signIn(email: string, password: string): Promise<NewPasswordChallenge | undefined> {
  const config = getConfig()
  const { userPoolId: UserPoolId, clientId: ClientId } = config.identity
  const Pool = new CognitoUserPool({ UserPoolId, ClientId, endpoint: identityEndpoint(config), Storage: NO_STORAGE })
  const user = new CognitoUser({ Username: email, Pool, Storage: NO_STORAGE })

  const exchange = (
    begin: (callbacks: IAuthenticationCallback) => void,
    justSetPassword?: true,
  ): Promise<NewPasswordChallenge | undefined> =>
    new Promise((resolve, reject) => {
      Object.assign(user, { client: poolClient(reject) })
      begin({
        onFailure: reject,
        onSuccess(tokens) {
          startSession({
            idToken: tokens.getIdToken().getJwtToken(),
            accessToken: tokens.getAccessToken().getJwtToken(),
            refreshToken: tokens.getRefreshToken().getToken(),
            method: 'password',
            justSetPassword,
          })
          resolve(undefined)
        },
        newPasswordRequired: (_known, requiredAttributes: string[]) => resolve({ email, requiredAttributes, complete }),
      })
    })
  const complete: NewPasswordChallenge['complete'] = (chosen, attributes) =>
    exchange((callbacks) => user.completeNewPasswordChallenge(chosen, attributes, callbacks), true)

  return exchange((callbacks) =>
    user.authenticateUser(new AuthenticationDetails({ Username: email, Password: password }), callbacks),
  )
}
