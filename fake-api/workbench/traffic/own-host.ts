import type { FastifyRequest } from 'fastify'
import { forbidden } from '~fake/world/errors'

export function isLoopback(host: string): boolean {
  return /^(([\w-]+\.)*localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host)
}

/** Without a token, only the Host header tells this machine's user from a page whose name was pointed at loopback. */
export function checkHost(request: FastifyRequest): void {
  if (!request.server.hosting.token && !isLoopback(request.hostname))
    throw forbidden(`The workbench answers only to localhost and loopback addresses, not to ${request.hostname}`)
}
