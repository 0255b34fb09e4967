import { finished, type Readable } from 'node:stream'
import type { FastifyReply } from 'fastify'

/** Frees the stream however the call ends: also when the caller has left already, or a fault sends something else. */
export function sendStream(reply: FastifyReply, stream: Readable): FastifyReply {
  finished(reply.raw, () => stream.destroy())
  return reply.send(stream)
}

/** After a refusal in mid-upload. Left unread, the rest of the body would block the connection's next call. */
export function discardBody({ request, raw }: FastifyReply): void {
  raw.once('finish', () => request.raw.unpipe().resume())
}
