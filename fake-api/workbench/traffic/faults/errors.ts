import { STATUS_CODES } from 'node:http'
import type { FastifyRequest } from 'fastify'
import { ApiError } from '~fake/world/errors'
import { PoolError } from '~fake/identity/errors'
import { StorageError } from '~fake/storage/errors'
import { STORAGE_PATH } from '~fake/storage/presign'

const GATEWAY_MESSAGES: Record<number, string> = {
  500: 'Internal server error',
  502: 'Internal server error',
  504: 'Endpoint request timed out',
}
const STORAGE_MESSAGES: Record<number, string> = {
  403: 'Access Denied',
  404: 'The specified key does not exist.',
  500: 'We encountered an internal error. Please try again.',
  503: 'Please reduce your request rate.',
}

/** The error that the called service would raise. Its own error handler gives it its shape. */
export function injectedError(
  request: FastifyRequest,
  { status = 500, message, code }: { status?: number; message?: string; code?: string },
): ApiError {
  const isStorage = request.routeOptions.url?.includes(`${STORAGE_PATH}/`)
  const text = message ?? (isStorage ? STORAGE_MESSAGES : GATEWAY_MESSAGES)[status] ?? STATUS_CODES[status] ?? 'Error'
  if (code && isStorage) return new StorageError(status, code, text)
  if (code && request.headers['x-amz-target']) return Object.assign(new PoolError(code, text), { statusCode: status })
  return new ApiError(status, text)
}
