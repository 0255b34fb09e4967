import { POOL_NAME } from '~db/domain/password'
import type { Attempt } from '../challenges'
import { deviceGroupKey, findDevice } from '../devices'
import { findPoolUser } from '../directory'
import { PoolError } from '../errors'
import { judgePassword, wrongPassword } from '../lockout'
import type { PoolWorld } from '../pool'
import { agreeKey, isDegenerate, passwordClaim, toInteger, verifierOf } from '../srp'
import { afterPassword } from './password'
import { type Progress, userOfAttempt } from './progress'

// SRP, by which a user proves their password and a remembered device its secret.

export interface Proof {
  PASSWORD_CLAIM_SECRET_BLOCK: string
  PASSWORD_CLAIM_SIGNATURE: string
  TIMESTAMP: string
  DEVICE_KEY?: string | null
}

function askProof(
  { challenges }: PoolWorld,
  attempt: Attempt,
  name: 'PASSWORD_VERIFIER' | 'DEVICE_PASSWORD_VERIFIER',
  { SRP_A, verifier, ...parameters }: { SRP_A: string; verifier: bigint; SALT: string; DEVICE_KEY?: string },
): Progress {
  const A = toInteger(SRP_A)
  if (isDegenerate(A)) throw new PoolError('InvalidParameterException', 'SRP_A mod N cannot be 0.')
  const { B, key } = agreeKey(A, verifier)
  const ChallengeParameters = {
    USERNAME: attempt.userId,
    USER_ID_FOR_SRP: attempt.userId,
    ...parameters,
    SRP_B: B.toString(16),
    SECRET_BLOCK: challenges.issue(attempt, { name, key }),
  }
  return { attempt, next: { ChallengeName: name, ChallengeParameters } }
}

function isProven(proof: Proof, key: Buffer, group: string, id: string): boolean {
  const expected = passwordClaim(key, group + id, proof.PASSWORD_CLAIM_SECRET_BLOCK, proof.TIMESTAMP)
  return proof.PASSWORD_CLAIM_SIGNATURE === expected
}

/** The key of the device that a request names. A pool that tracks no devices ignores it. */
export function namedDevice(sandbox: PoolWorld, userId: string, deviceKey?: string | null): string | undefined {
  return sandbox.settings.pool.rememberDevices && deviceKey ? findDevice(sandbox, userId, deviceKey).key : undefined
}

export function askPasswordProof(sandbox: PoolWorld, username: string, SRP_A: string): Progress {
  const { userId, salt, passwordKey } = findPoolUser(sandbox.db, username).credentials
  const values = { SRP_A, SALT: salt, verifier: verifierOf(passwordKey) }
  return askProof(sandbox, { userId, salt }, 'PASSWORD_VERIFIER', values)
}

export function provePassword(sandbox: PoolWorld, proof: Proof): Progress {
  const { attempt, key } = sandbox.challenges.find('PASSWORD_VERIFIER', proof.PASSWORD_CLAIM_SECRET_BLOCK)
  // After 'Device does not exist', AWS's library sends the same proof again without the device.
  const deviceKey = namedDevice(sandbox, attempt.userId, proof.DEVICE_KEY)
  sandbox.challenges.spend(proof.PASSWORD_CLAIM_SECRET_BLOCK)
  const poolUser = userOfAttempt(sandbox, attempt)
  judgePassword(sandbox, poolUser.credentials, isProven(proof, key, POOL_NAME, attempt.userId))
  return afterPassword(sandbox, poolUser, deviceKey)
}

export function askDeviceProof(sandbox: PoolWorld, session: string, SRP_A: string): Progress {
  const { attempt } = sandbox.challenges.take('DEVICE_SRP_AUTH', session)
  const { key, salt, verifier } = findDevice(sandbox, attempt.userId, attempt.deviceKey)
  const values = { SRP_A, DEVICE_KEY: key, SALT: salt ?? '', verifier: toInteger(verifier ?? '') }
  return askProof(sandbox, attempt, 'DEVICE_PASSWORD_VERIFIER', values)
}

export function proveDevice(sandbox: PoolWorld, proof: Proof): Progress {
  const { attempt, key } = sandbox.challenges.take('DEVICE_PASSWORD_VERIFIER', proof.PASSWORD_CLAIM_SECRET_BLOCK)
  const device = findDevice(sandbox, attempt.userId, attempt.deviceKey)
  if (!isProven(proof, key, deviceGroupKey(attempt.userId), device.key)) throw wrongPassword()
  return { attempt }
}
