import type { FastifyReply, FastifyRequest } from 'fastify'
import type * as z from 'zod'
import { describeIssues } from '~shared/issues'
import { diskTrouble } from './disk-errors'

/** A refusal that the caller is meant to see. Anything else that is thrown is a bug, and becomes a 500. */
export class ApiError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message)
  }
}

export const badRequest = (message: string): ApiError => new ApiError(400, message)
export const forbidden = (message = 'Forbidden'): ApiError => new ApiError(403, message)
export const notFound = (what: string): ApiError => new ApiError(404, `${what} not found`)
export const conflict = (message: string): ApiError => new ApiError(409, message)
export const folderGone = (): ApiError => new ApiError(507, "The workbench's data folder vanished during this call.")

export function found<Value>(value: Value | undefined | null, what: string): Value {
  if (value === undefined || value === null) throw notFound(what)
  return value
}

export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown, part?: string): z.output<Schema> {
  const result = schema.safeParse(value)
  if (!result.success) throw badRequest(describeIssues(result.error, part))
  return result.data
}

/** Neither our refusal, nor Fastify's, nor the disk's. */
export function isBug(error: Error & { statusCode?: number }): boolean {
  return !(error instanceof ApiError) && !diskTrouble(error) && (error.statusCode ?? 500) >= 500
}

/** A refusal as it is; a bug is logged and hidden. */
export function asRefusal(error: Error & { statusCode?: number }, request: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error
  const trouble = diskTrouble(error)
  if (trouble) return new ApiError(507, trouble)
  if (error.statusCode && !isBug(error)) return new ApiError(error.statusCode, error.message)
  if (error === request.raw.errored) return badRequest('The caller left before it had sent everything')
  request.log.error(error)
  return new ApiError(500, 'Internal server error')
}

/** Errors in API Gateway's shape. */
export function sendJsonError(error: Error, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { statusCode, message } = asRefusal(error, request)
  return reply.code(statusCode).send({ message })
}
