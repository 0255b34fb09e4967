import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyRequest } from 'fastify'
import { SECOND_MS } from '../../../db/domain/dates'

const SLICES_PER_SECOND = 10

export async function* throttled(
  source: AsyncIterable<Buffer> | Buffer[],
  bytesPerSecond: number,
): AsyncGenerator<Buffer> {
  const sliceBytes = Math.ceil(bytesPerSecond / SLICES_PER_SECOND)
  const startedAt = performance.now()
  let sent = 0
  for await (const chunk of source) {
    for (let start = 0; start < chunk.length; start += sliceBytes) {
      const slice = chunk.subarray(start, start + sliceBytes)
      sent += slice.length
      const wait = startedAt + (sent / bytesPerSecond) * SECOND_MS - performance.now()
      if (wait > 0) await sleep(wait, undefined, { ref: false })
      yield slice
    }
  }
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
