import type { FastifyRequest } from 'fastify'
import { POOL_NAME } from '~db/domain/password'
import { sandboxUrl } from '~fake/world/addresses'
import type { World } from '~fake/world/world'
import type { Challenges } from './challenges'
import type { PoolOptions } from './pool-options'

export const POOL_REGION = 'eu-west-1'
export const USER_POOL_ID = `${POOL_REGION}_${POOL_NAME}`
/** The pool's name for the company's identity provider. */
export const COMPANY_PROVIDER = 'Company'
export const POOL_PATH = '/cognito'

export interface PoolWorld extends World {
  challenges: Challenges
  settings: { pool: PoolOptions }
}

/** A sandbox's user pool, as one request reaches it. */
export interface Pool {
  world: PoolWorld
  issuer: string
}

export function poolOf(request: FastifyRequest, world: PoolWorld): Pool {
  return { world, issuer: `${sandboxUrl(request, world.id)}${POOL_PATH}/${USER_POOL_ID}` }
}
