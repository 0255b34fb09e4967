import * as z from 'zod'
import { validate } from '~fake/world/errors'
import { PoolError } from '../errors'
import type { Pool } from '../pool'
import { refreshSignIn } from '../sign-ins'
import { afterPassword, checkPassword } from '../steps/password'
import { askPasswordProof, namedDevice } from '../steps/proofs'
import { authenticationResult, replyTo } from './authentication-result'
import { checkClient, deviceKey, password, shortText, srpValue, token, unsupported, username } from './fields'

const request = z.object({ AuthFlow: shortText, AuthParameters: z.unknown().optional() })
const srpParameters = z.object({ USERNAME: username, SRP_A: srpValue })
const passwordParameters = z.object({ USERNAME: username, PASSWORD: password, DEVICE_KEY: deviceKey })
const refreshParameters = z.object({ REFRESH_TOKEN: token, DEVICE_KEY: deviceKey })
const refreshRequest = z.object({ RefreshToken: token, DeviceKey: deviceKey })

export async function initiateAuth(pool: Pool, body: unknown): Promise<object> {
  checkClient(pool, body)
  const { world } = pool
  const { AuthFlow, AuthParameters } = validate(request, body)
  const parameters = <Schema extends z.ZodType>(schema: Schema): z.output<Schema> =>
    validate(schema, AuthParameters, 'AuthParameters')
  switch (AuthFlow) {
    case 'USER_SRP_AUTH': {
      const { USERNAME, SRP_A } = parameters(srpParameters)
      return replyTo(pool, askPasswordProof(world, USERNAME, SRP_A))
    }
    case 'USER_PASSWORD_AUTH': {
      const { USERNAME, PASSWORD, DEVICE_KEY } = parameters(passwordParameters)
      const poolUser = checkPassword(world, USERNAME, PASSWORD)
      return replyTo(pool, afterPassword(world, poolUser, namedDevice(world, poolUser.user.id, DEVICE_KEY)))
    }
    case 'REFRESH_TOKEN':
    case 'REFRESH_TOKEN_AUTH': {
      if (world.settings.pool.rotateRefreshTokens)
        throw new PoolError('UnsupportedOperationException', 'This API does not support refresh token rotation')
      const { REFRESH_TOKEN, DEVICE_KEY } = parameters(refreshParameters)
      const tokens = await refreshSignIn(pool, REFRESH_TOKEN, DEVICE_KEY)
      return { ChallengeParameters: {}, AuthenticationResult: authenticationResult(tokens) }
    }
    default:
      throw unsupported(`the flow ${AuthFlow}`)
  }
}

export async function getTokensFromRefreshToken(pool: Pool, body: unknown): Promise<object> {
  checkClient(pool, body)
  const { RefreshToken, DeviceKey } = validate(refreshRequest, body)
  return { AuthenticationResult: authenticationResult(await refreshSignIn(pool, RefreshToken, DeviceKey)) }
}
