import type { FastifyRequest } from 'fastify'
import { POOL_NAME } from '../../db/domain/password'
import { sandboxUrl } from '../world/addresses'
import type { World } from '../world/world'
import type { Challenges } from './challenges'
import type { PoolOptions } from './pool-options'

export const USER_POOL_ID = `eu-west-1_${POOL_NAME}`
export const POOL_PATH = '/cognito'

export interface PoolWorld extends World {
  challenges: Challenges
  settings: { pool: PoolOptions }
}

/** A sandbox's user pool, as one request reaches it. */
export interface Pool {
  sandbox: PoolWorld
  issuer: string
}

export function poolOf(request: FastifyRequest, sandbox: PoolWorld): Pool {
  return { sandbox, issuer: `${sandboxUrl(request, sandbox.id)}${POOL_PATH}/${USER_POOL_ID}` }
}
