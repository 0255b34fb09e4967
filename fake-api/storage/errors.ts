import type { FastifyReply, FastifyRequest } from 'fastify'
import { ApiError, asRefusal } from '~fake/world/errors'
import { escapeMarkup } from '~fake/world/markup'
import { discardBody } from './transfer'

export class StorageError extends ApiError {
  constructor(
    statusCode: number,
    readonly code: string,
    message: string,
  ) {
    super(statusCode, message)
  }
}

const CODES: Record<number, string> = {
  403: 'AccessDenied',
  404: 'NoSuchKey',
  416: 'InvalidRange',
  503: 'SlowDown',
  507: 'InsufficientStorage',
}

/** Errors in S3's shape. */
export function sendStorageError(error: Error, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { statusCode, message } = asRefusal(error, request)
  const code =
    error instanceof StorageError
      ? error.code
      : (CODES[statusCode] ?? (statusCode < 500 ? 'InvalidRequest' : 'InternalError'))
  discardBody(reply)
  return reply
    .code(statusCode)
    .type('application/xml')
    .send(
      `<?xml version="1.0" encoding="UTF-8"?>\n<Error><Code>${code}</Code><Message>${escapeMarkup(message)}</Message></Error>`,
    )
}
