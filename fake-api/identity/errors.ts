import type { FastifyReply, FastifyRequest } from 'fastify'
import { ApiError, asRefusal } from '~fake/world/errors'

export const POOL_CONTENT_TYPE = 'application/x-amz-json-1.1'

export class PoolError extends ApiError {
  constructor(
    readonly type: string,
    message: string,
  ) {
    super(400, message)
  }
}

export const notAuthorized = (message: string): PoolError => new PoolError('NotAuthorizedException', message)

function exceptionName(error: ApiError): string {
  if (error instanceof PoolError) return error.type
  if (error.statusCode >= 500) return 'InternalErrorException'
  if (error.statusCode === 429) return 'TooManyRequestsException'
  return [401, 403].includes(error.statusCode) ? 'NotAuthorizedException' : 'InvalidParameterException'
}

export function sendPoolError(error: Error, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const refusal = asRefusal(error, request)
  const type = exceptionName(refusal)
  return reply
    .code(refusal.statusCode)
    .header('x-amzn-ErrorType', type)
    .type(POOL_CONTENT_TYPE)
    .send(JSON.stringify({ __type: type, message: refusal.message }))
}
