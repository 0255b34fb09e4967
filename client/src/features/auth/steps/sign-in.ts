import * as z from 'zod'
import { type Factor, factorOf } from '~contract/second-factors'
import { deviceKeyOf } from '~portal/api/renew-tokens'
import { startSession } from '~portal/api/session'
import { readReply } from '~portal/api/transport'
import { callUserPool, isPoolRefusal } from '~portal/api/user-pool'
import { getConfig } from '~portal/lib/config'
import { hasCode } from '~portal/lib/errors'
import { isTooLate } from '../failures'
import { reportFailure, reportPasswordUpdate } from '../reports'
import { listAsOn } from '../two-step/pool-settings'
import { readVerification } from '../two-step/verification'
import { confirmDevice, dropDevice } from './devices'
import { type PoolChallenge, type PoolReply, poolReply, type PoolTokens, Prover } from './srp'

/** What the user must do next. Undefined once they are in. */
export type Next = Promise<SignInStep | undefined>

export type SignInStep = { email: string } & (
  | {
      kind: 'new-password'
      temporaryPassword: string
      /** Attributes that the pool lacks and insists on. It refuses the ones that it already has. */
      requiredAttributes: string[]
      submit: (password: string, attributes: Record<string, string>) => Next
    }
  | { kind: 'choose'; factors: Factor[]; choose: (factor: Factor) => Next }
  | { kind: 'code'; factor: Factor; destination?: string; submit: (code: string) => Next; resend: () => Next }
  | {
      kind: 'set-up'
      /** Each enrolment has a key of its own. */
      id?: string
      replacesKey?: true
      getSecret: () => Promise<string>
      submit: (code: string) => Next
    }
  | { kind: 'remember'; answer: (isWanted: boolean) => Next }
)

const ATTRIBUTE = 'userAttributes.'

const association = z.object({ Session: z.string(), SecretCode: z.string() })

/** The pool sends its lists as JSON within JSON. */
const listIn = (text = '[]'): string[] => readReply(z.array(z.string()), JSON.parse(text))

/** One sign-in, from the password to the session. */
class SignIn {
  private readonly prover: Prover
  private askedFactor?: Factor

  constructor(
    private readonly email: string,
    private password: string,
    private justSetPassword?: true,
  ) {
    this.prover = new Prover(email)
  }

  async start(): Next {
    const reply = await this.prover.provePassword(this.password).catch((error: unknown) => {
      if (!this.prover.device || !hasCode(error, 'ResourceNotFoundException')) throw error
    })
    return reply ? this.follow(reply) : this.restartWithoutDevice()
  }

  private restart(): Next {
    return new SignIn(this.email, this.password, this.justSetPassword).start()
  }

  /** As far as the code of this factor, without asking the user to choose it again. */
  private async restartWith(factor: Factor): Next {
    const next = await this.restart()
    return next?.kind === 'choose' && next.factors.includes(factor) ? next.choose(factor) : next
  }

  /** The pool has forgotten this browser, or does not take its secret. */
  private restartWithoutDevice(): Next {
    dropDevice(this.prover.username)
    return this.restart()
  }

  private async respond(
    { ChallengeName, Session }: PoolChallenge,
    responses: Record<string, string> = {},
  ): Promise<PoolReply> {
    const { username: USERNAME, device } = this.prover
    const ChallengeResponses = { USERNAME, DEVICE_KEY: device?.deviceKey, ...responses }
    const input = { ClientId: getConfig().identity.clientId, ChallengeName, Session, ChallengeResponses }
    return readReply(poolReply, await callUserPool('RespondToAuthChallenge', input))
  }

  private async follow(reply: PoolReply): Next {
    if ('AuthenticationResult' in reply) return this.finish(reply.AuthenticationResult)
    const { ChallengeName: name, ChallengeParameters: parameters } = reply
    const factor = factorOf(name)
    if (factor) return this.askCode(reply, factor)
    if (name === 'NEW_PASSWORD_REQUIRED') return this.askNewPassword(reply)
    if (name === 'SELECT_MFA_TYPE') return this.askFactor(reply)
    if (name === 'DEVICE_SRP_AUTH') return this.proveDevice(reply)
    if (name !== 'MFA_SETUP')
      throw new Error(`This portal does not support the sign-in step ${name}. Please contact support.`)
    if (listIn(parameters.MFAS_CAN_SETUP).some((offered) => factorOf(offered) === 'app')) return this.askSetUp(reply)
    throw new Error('We have no phone number or address to send your sign-in code to. Please contact support.')
  }

  private async proveDevice({ Session }: PoolChallenge): Next {
    const reply = await this.prover.proveDevice(Session).catch((error: unknown) => {
      if (!this.prover.device || !isPoolRefusal(error)) throw error
    })
    return reply ? this.follow(reply) : this.restartWithoutDevice()
  }

  private askNewPassword(challenge: PoolChallenge): SignInStep {
    return {
      kind: 'new-password',
      email: this.email,
      temporaryPassword: this.password,
      requiredAttributes: listIn(challenge.ChallengeParameters.requiredAttributes).map((name) =>
        name.replace(ATTRIBUTE, ''),
      ),
      submit: async (password, attributes) => {
        const named = Object.entries(attributes).map(([name, value]) => [ATTRIBUTE + name, value] as const)
        const reply = await this.respond(challenge, { NEW_PASSWORD: password, ...Object.fromEntries(named) })
        this.password = password
        this.justSetPassword = true
        return this.follow(reply).finally(() => reportPasswordUpdate(this.email, 200))
      },
    }
  }

  private askFactor(challenge: PoolChallenge): SignInStep {
    const names = listIn(challenge.ChallengeParameters.MFAS_CAN_CHOOSE)
    const nameOf = (factor: Factor): string => names.find((name) => factorOf(name) === factor) ?? ''
    return {
      kind: 'choose',
      email: this.email,
      factors: names.flatMap((name) => factorOf(name) ?? []),
      choose: async (factor) => this.follow(await this.respond(challenge, { ANSWER: nameOf(factor) })),
    }
  }

  private askCode(challenge: PoolChallenge, factor: Factor): SignInStep {
    this.askedFactor = factor
    return {
      kind: 'code',
      email: this.email,
      factor,
      destination: challenge.ChallengeParameters.CODE_DELIVERY_DESTINATION,
      submit: async (code) => this.follow(await this.respond(challenge, { [`${challenge.ChallengeName}_CODE`]: code })),
      // The pool has no call for this, other than signing in again.
      resend: () => this.restartWith(factor),
    }
  }

  /** Each call spends the pool's session and gives the next one, also a call whose reply is lost. */
  private askSetUp(challenge: PoolChallenge): SignInStep {
    this.askedFactor = 'app'
    let { Session } = challenge
    let isVerified = false
    const verify = async (UserCode: string): Promise<PoolReply> => {
      if (!isVerified)
        ({ Session } = readVerification(await callUserPool('VerifySoftwareToken', { Session, UserCode })))
      isVerified = true
      return this.respond({ ...challenge, Session })
    }
    const associate = async (): Promise<string> => {
      const reply = readReply(association, await callUserPool('AssociateSoftwareToken', { Session }))
      Session = reply.Session
      return reply.SecretCode
    }
    return {
      kind: 'set-up',
      email: this.email,
      id: challenge.Session,
      getSecret: () =>
        associate().catch(async (error: unknown) => {
          const again = isTooLate(error) && (await this.prover.provePassword(this.password))
          if (!again || !('ChallengeName' in again) || again.ChallengeName !== challenge.ChallengeName) throw error
          Session = again.Session
          return associate()
        }),
      submit: (code) =>
        verify(code).then(
          (reply) => this.follow(reply),
          (error: unknown) => {
            if (!isTooLate(error)) throw error
            return this.resumeSetUp(code)
          },
        ),
    }
  }

  /** A new sign-in shows how far the pool got: it asks for the app's code, or for an app with a new key. */
  private async resumeSetUp(code: string): Next {
    const next = await this.restartWith('app')
    if (next?.kind === 'set-up') return { ...next, replacesKey: true }
    return next?.kind === 'code' && next.factor === 'app' ? next.submit(code) : next
  }

  private async finish({ IdToken, AccessToken, RefreshToken, NewDeviceMetadata }: PoolTokens): Next {
    const enter = (): undefined =>
      void startSession({
        idToken: IdToken,
        accessToken: AccessToken,
        refreshToken: RefreshToken,
        method: 'password',
        justSetPassword: this.justSetPassword,
      })
    // Only the settings page would be wrong without it, and the next code puts that right.
    if (this.askedFactor && (this.askedFactor === 'app' || getConfig().secondFactor?.required))
      await listAsOn(this.askedFactor, AccessToken).catch((error: unknown) =>
        console.warn('The second factor could not be listed.', error),
      )
    const DeviceKey = deviceKeyOf({ accessToken: AccessToken })
    if (!DeviceKey) return enter()
    // An unconfirmed device only means that this sign-in cannot be refreshed, which is no reason to refuse it.
    const mayChoose =
      !NewDeviceMetadata ||
      (await confirmDevice(this.prover.username, AccessToken, NewDeviceMetadata).catch((error: unknown) =>
        console.warn('This device could not be confirmed.', error),
      ))
    if (!mayChoose || !this.askedFactor) return enter()
    return {
      kind: 'remember',
      email: this.email,
      async answer(isWanted) {
        if (isWanted)
          await callUserPool('UpdateDeviceStatus', { AccessToken, DeviceKey, DeviceRememberedStatus: 'remembered' })
        return enter()
      },
    }
  }
}

export default function signIn(email: string, password: string): Next {
  return new SignIn(email, password).start().catch((error: unknown) => {
    reportFailure(email, error)
    throw error
  })
}
