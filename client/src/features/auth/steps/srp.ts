import {
  AuthenticationDetails,
  CognitoUser,
  CognitoUserPool,
  type IAuthenticationCallback,
  type ICognitoStorage,
} from 'amazon-cognito-identity-js'
import * as z from 'zod'
import { identityEndpoint } from '~contract/config'
import { readReply, TRANSPORT_MESSAGES } from '~portal/api/transport'
import { callUserPool } from '~portal/api/user-pool'
import { getConfig } from '~portal/lib/config'
import { type Device, deviceOf } from './devices'

// AWS's library only proves the password and the device. It knows no codes by e-mail, and tokens are `api/session`'s.

declare module 'amazon-cognito-identity-js' {
  interface CognitoUser {
    getDeviceResponse: (callbacks: IAuthenticationCallback) => void
  }
}

const NO_STORAGE: ICognitoStorage = { getItem: () => null, setItem() {}, removeItem() {}, clear() {} }
const PROOFS = ['PASSWORD_VERIFIER', 'DEVICE_PASSWORD_VERIFIER']

const tokens = z.object({
  IdToken: z.string(),
  AccessToken: z.string(),
  RefreshToken: z.string(),
  NewDeviceMetadata: z.object({ DeviceKey: z.string(), DeviceGroupKey: z.string() }).nullish(),
})
const challenge = z.object({
  ChallengeName: z.string(),
  Session: z.string().optional(),
  ChallengeParameters: z.record(z.string(), z.string()).catch({}),
})
export const poolReply = z.union([z.object({ AuthenticationResult: tokens }), challenge])
export type PoolReply = z.output<typeof poolReply>
export type PoolChallenge = z.output<typeof challenge>
export type PoolTokens = z.output<typeof tokens>

/** The SRP exchanges of one sign-in. */
export class Prover {
  private readonly user: CognitoUser
  /** What this browser has stored for the user, once the pool has said who that is. */
  device: Device | undefined

  constructor(private readonly email: string) {
    const config = getConfig()
    const { userPoolId: UserPoolId, clientId: ClientId } = config.identity
    const Pool = new CognitoUserPool({ UserPoolId, ClientId, endpoint: identityEndpoint(config), Storage: NO_STORAGE })
    this.user = new CognitoUser({ Username: email, Pool, Storage: NO_STORAGE })
  }

  /** The pool's own name for the user. */
  get username(): string {
    return this.user.getUsername()
  }

  provePassword(password: string): Promise<PoolReply> {
    const details = new AuthenticationDetails({ Username: this.email, Password: password })
    return this.exchange((callbacks) => this.user.authenticateUser(details, callbacks))
  }

  proveDevice(Session: string | undefined): Promise<PoolReply> {
    return this.exchange((callbacks) => Object.assign(this.user, { Session }).getDeviceResponse(callbacks))
  }

  /**
   * Resolves to the first reply that asks for no proof. It stands in for the library's HTTP client, which has no time
   * limit and drops a failure's status.
   */
  private exchange(begin: (callbacks: IAuthenticationCallback) => void): Promise<PoolReply> {
    return new Promise((resolve, reject) => {
      const request = (operation: string, input: object, proceed: (error: null, reply: unknown) => void): void => {
        const handle = (body: unknown): void => {
          const reply = readReply(poolReply, body)
          if (!('ChallengeName' in reply) || !PROOFS.includes(reply.ChallengeName)) return resolve(reply)
          this.device ??= deviceOf(reply.ChallengeParameters.USER_ID_FOR_SRP ?? '')
          Object.assign(this.user, this.device)
          proceed(null, reply)
        }
        callUserPool(operation, input)
          .then(handle, reject)
          .catch((cause: unknown) => reject(new Error(TRANSPORT_MESSAGES.malformed, { cause })))
      }
      Object.assign(this.user, { client: { request } })
      begin({ onFailure: reject, onSuccess() {} })
    })
  }
}
