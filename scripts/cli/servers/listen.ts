import type { AddressInfo } from 'node:net'
import type { FastifyInstance } from 'fastify'
import { reasonOf, StartupError } from '../startup-error'

/** Returns the port that was taken, which matters when `port` is 0. */
export async function listen(app: FastifyInstance, host: string, port: number, flag: string): Promise<number> {
  try {
    await app.listen({ host, port })
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
    throw new StartupError(
      busy
        ? `Port ${port} is in use. Stop what is using it, or choose another with ${flag}.`
        : `Cannot listen on ${host}:${port}: ${reasonOf(error)}`,
    )
  }
  return (app.server.address() as AddressInfo).port
}

export function httpUrl(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`
}
