import type { FastifyRequest } from 'fastify'

// Addresses use the host name by which the request came, so that they work wherever the caller is, unless the
// workbench was told its public ones.

/** Filled in once the servers listen, since port 0 means any free one. */
interface Ports {
  api: number
  portal: number
}

/** The origins by which browsers reach the servers, where a port mapping or a tunnel lies between. */
export type PublicUrls = Partial<Record<keyof Ports, string>>

export interface Hosting {
  ports: Ports
  publicUrls: PublicUrls
  /** Off loopback there is one, and the control API asks for it. */
  token: string | undefined
}

export const OPEN_PATH = '/__workbench/open'

function origin({ server: { hosting }, hostname }: FastifyRequest, server: keyof Ports): string {
  return hosting.publicUrls[server] ?? `http://${hostname}:${hosting.ports[server]}`
}

/** Of the server that got the request. A proxy may have put its own Host header in place of the browser's. */
export function ownPublicUrl({ server: { hosting }, socket }: FastifyRequest): string | undefined {
  return hosting.publicUrls[socket.localPort === hosting.ports.portal ? 'portal' : 'api']
}

export function consoleUrl(request: FastifyRequest): string {
  return origin(request, 'api')
}

export function sandboxUrl(request: FastifyRequest, sandboxId: string): string {
  return `${consoleUrl(request)}/s/${sandboxId}`
}

export function portalOrigin(request: FastifyRequest): string {
  return origin(request, 'portal')
}

export function portalUrl(request: FastifyRequest, sandboxId: string): string {
  return `${portalOrigin(request)}${OPEN_PATH}/${sandboxId}`
}
