import type { FastifyRequest } from 'fastify'
import { POOL_NAME } from '../../db/domain/password'
import { sandboxUrl } from '../workbench/portal/addresses'
import type { Sandbox } from '../workbench/sandboxes/sandbox'

export const USER_POOL_ID = `eu-west-1_${POOL_NAME}`
export const POOL_PATH = '/cognito'

/** A sandbox's user pool, as one request reaches it. */
export interface Pool {
  sandbox: Sandbox
  issuer: string
}

export function poolOf(request: FastifyRequest, sandbox: Sandbox): Pool {
  return { sandbox, issuer: `${sandboxUrl(request, sandbox.id)}${POOL_PATH}/${USER_POOL_ID}` }
}
