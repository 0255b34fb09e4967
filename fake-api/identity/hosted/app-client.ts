import type { FastifyRequest } from 'fastify'
import { portalOrigin } from '~fake/world/addresses'
import { badRequest } from '~fake/world/errors'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

/**
 * The app client's registered addresses: one path of the portal, on the host by which the fake was reached or on
 * the portal's public one. Any port will do, because the portal may be served by the workbench or by a web
 * server beside it.
 */
export function checkRegistered(request: FastifyRequest, clientId: string, address: string, path: string): void {
  if (clientId !== request.world.poolClientId) throw badRequest('invalid_client: the client_id is not registered')
  const url = URL.canParse(address) ? new URL(address) : undefined
  const hosts = [request.hostname, new URL(portalOrigin(request)).hostname].flatMap((host) =>
    LOOPBACK.includes(host) ? LOOPBACK : host,
  )
  if (!url || !/^https?:$/.test(url.protocol) || !hosts.includes(url.hostname) || address !== url.origin + path)
    throw badRequest(`redirect_mismatch: only ${path} on ${request.hostname} is registered`)
}
