import * as z from 'zod'
import { validate } from '../../world/errors'
import { findPoolUser, isPasswordOf } from '../directory'
import { PoolError } from '../errors'
import { judgePassword } from '../lockout'
import type { Pool } from '../pool'
import { refreshSignIn } from '../sign-ins'
import { agreeKey, isDegenerate, toInteger } from '../srp'
import { afterPassword } from './after-password'
import { authenticationResult } from './authentication-result'
import { checkClient, password, shortText, token, unsupported, username } from './fields'

const request = z.object({ AuthFlow: shortText, AuthParameters: z.unknown().optional() })
const srpParameters = z.object({ USERNAME: username, SRP_A: z.hex().min(1).max(1024) })
const passwordParameters = z.object({ USERNAME: username, PASSWORD: password })
const refreshParameters = z.object({ REFRESH_TOKEN: token })

function startSrp({ sandbox }: Pool, { USERNAME, SRP_A }: z.output<typeof srpParameters>): object {
  const A = toInteger(SRP_A)
  if (isDegenerate(A)) throw new PoolError('InvalidParameterException', 'SRP_A mod N cannot be 0.')
  const { userId, salt, passwordKey } = findPoolUser(sandbox.db, USERNAME).credentials
  const { B, key } = agreeKey(A, passwordKey)
  const name = 'PASSWORD_VERIFIER'
  return {
    ChallengeName: name,
    ChallengeParameters: {
      USERNAME: userId,
      USER_ID_FOR_SRP: userId,
      SALT: salt,
      SRP_B: B.toString(16),
      SECRET_BLOCK: sandbox.challenges.issue({ name, userId, salt, key }),
    },
  }
}

function signInWithPassword(pool: Pool, { USERNAME, PASSWORD }: z.output<typeof passwordParameters>): Promise<object> {
  const poolUser = findPoolUser(pool.sandbox.db, USERNAME)
  judgePassword(pool.sandbox, poolUser.credentials, isPasswordOf(poolUser.credentials, PASSWORD))
  return afterPassword(pool, poolUser)
}

export async function initiateAuth(pool: Pool, body: unknown): Promise<object> {
  checkClient(pool, body)
  const { AuthFlow, AuthParameters } = validate(request, body)
  const parameters = <Schema extends z.ZodType>(schema: Schema): z.output<Schema> =>
    validate(schema, AuthParameters, 'AuthParameters')
  switch (AuthFlow) {
    case 'USER_SRP_AUTH':
      return startSrp(pool, parameters(srpParameters))
    case 'USER_PASSWORD_AUTH':
      return signInWithPassword(pool, parameters(passwordParameters))
    case 'REFRESH_TOKEN':
    case 'REFRESH_TOKEN_AUTH':
      return authenticationResult(await refreshSignIn(pool, parameters(refreshParameters).REFRESH_TOKEN))
    default:
      throw unsupported(`the flow ${AuthFlow}`)
  }
}
