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
export function namedDevice(world: PoolWorld, userId: string, deviceKey?: string | null): string | undefined {
  return world.settings.pool.rememberDevices && deviceKey ? findDevice(world, userId, deviceKey).key : undefined
}

export function askPasswordProof(world: PoolWorld, username: string, SRP_A: string): Progress {
  const { userId, salt, passwordKey } = findPoolUser(world.db, username).credentials
  const values = { SRP_A, SALT: salt, verifier: verifierOf(passwordKey) }
  return askProof(world, { userId, salt }, 'PASSWORD_VERIFIER', values)
}

export function provePassword(world: PoolWorld, proof: Proof): Progress {
  const { attempt, key } = world.challenges.find('PASSWORD_VERIFIER', proof.PASSWORD_CLAIM_SECRET_BLOCK)
  // After 'Device does not exist', AWS's library sends the same proof again without the device.
  const deviceKey = namedDevice(world, attempt.userId, proof.DEVICE_KEY)
  world.challenges.spend(proof.PASSWORD_CLAIM_SECRET_BLOCK)
  const poolUser = userOfAttempt(world, attempt)
  judgePassword(world, poolUser.credentials, isProven(proof, key, POOL_NAME, attempt.userId))
  return afterPassword(world, poolUser, deviceKey)
}

export function askDeviceProof(world: PoolWorld, session: string, SRP_A: string): Progress {
  const { attempt } = world.challenges.take('DEVICE_SRP_AUTH', session)
  const { key, salt, verifier } = findDevice(world, attempt.userId, attempt.deviceKey)
  const values = { SRP_A, DEVICE_KEY: key, SALT: salt ?? '', verifier: toInteger(verifier ?? '') }
  return askProof(world, attempt, 'DEVICE_PASSWORD_VERIFIER', values)
}

export function proveDevice(world: PoolWorld, proof: Proof): Progress {
  const { attempt, key } = world.challenges.take('DEVICE_PASSWORD_VERIFIER', proof.PASSWORD_CLAIM_SECRET_BLOCK)
  const device = findDevice(world, attempt.userId, attempt.deviceKey)
  if (!isProven(proof, key, deviceGroupKey(attempt.userId), device.key)) throw wrongPassword()
  return { attempt }
}
