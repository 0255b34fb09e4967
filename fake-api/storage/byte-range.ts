import type { FastifyReply } from 'fastify'
import parseRange from 'range-parser'
import { StorageError } from './errors'

/** The bytes that the request asks for, with the reply's headers set for them. Undefined for the whole object. */
export function answerRange(reply: FastifyReply, size: number): { start: number; end: number } | undefined {
  const ranges = parseRange(size, reply.request.headers.range ?? '')
  if (ranges === -1) throw new StorageError(416, 'InvalidRange', 'The requested range is not satisfiable')
  // S3 serves one range; for several, or a malformed one, it sends the whole object.
  const range = ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined
  if (range) reply.code(206).header('Content-Range', `bytes ${range.start}-${range.end}/${size}`)
  reply.header('Accept-Ranges', 'bytes').header('Content-Length', range ? range.end - range.start + 1 : size)
  return range
}
