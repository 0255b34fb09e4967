import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyRequest } from 'fastify'
import { SECOND_MS } from '~db/domain/dates'

const SLICES_PER_SECOND = 10
/** A timer cannot wait less, so shorter waits are saved up. */
const SHORTEST_WAIT_MS = 5

/** One direction of a line. Transfers that share it share its speed. */
export class Pace {
  private freeAt = 0

  constructor(private readonly bytesPerSecond: number) {}

  async *carry(source: AsyncIterable<Buffer | string> | Buffer[]): AsyncGenerator<Buffer> {
    const sliceBytes = Math.ceil(this.bytesPerSecond / SLICES_PER_SECOND)
    for await (const chunk of source) {
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk
      for (let start = 0; start < bytes.length; start += sliceBytes) {
        const slice = bytes.subarray(start, start + sliceBytes)
        this.freeAt = Math.max(this.freeAt, performance.now()) + (slice.length / this.bytesPerSecond) * SECOND_MS
        const wait = this.freeAt - performance.now()
        if (wait >= SHORTEST_WAIT_MS) await sleep(wait, undefined, { ref: false })
        yield slice
      }
    }
  }
}

export function throttleUpload(request: FastifyRequest, pace: Pace): void {
  const { body } = request
  if (typeof body === 'object' && body !== null && Symbol.asyncIterator in body)
    request.body = pace.carry(body as AsyncIterable<Buffer>)
}

export function throttledPayload(payload: unknown, pace: Pace): unknown {
  if (!payload) return payload
  if (!(payload instanceof Readable)) return Readable.from(pace.carry([Buffer.from(payload as string)]))
  // A transfer that is cancelled before its first byte has not yet taken hold of its source.
  return Readable.from(pace.carry(payload)).once('close', () => payload.destroy())
}

/** Resolves once so many bytes of a streamed body have arrived, or no more will. */
export function receive(body: Readable, bytes: number): Promise<void> {
  return new Promise((resolve) => {
    let received = 0
    body.on('data', (chunk: Buffer) => {
      received += chunk.length
      if (received >= bytes) resolve()
    })
    body.once('end', resolve).once('close', resolve)
  })
}

/**
 * Cuts the connection in the middle of the status line. Were nothing sent at all, a browser would take a reused
 * connection for a stale one and repeat the request unseen.
 */
export function dropConnection({ socket }: FastifyRequest): void {
  socket.end('HTTP/1.1 502 ', () => socket.destroy())
}
