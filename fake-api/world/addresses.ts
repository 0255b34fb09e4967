import type { FastifyRequest } from 'fastify'

// Addresses use the host name by which the request came, so that they work wherever the caller is.

/** Filled in once the servers listen, since port 0 means any free one. */
export interface Ports {
  api: number
  portal: number
}

export const OPEN_PATH = '/__workbench/open'

function origin(request: FastifyRequest, port: number): string {
  return `http://${request.hostname}:${port}`
}

export function consoleUrl(request: FastifyRequest): string {
  return origin(request, request.server.workbench.ports.api)
}

export function sandboxUrl(request: FastifyRequest, sandboxId: string): string {
  return `${consoleUrl(request)}/s/${sandboxId}`
}

export function portalOrigin(request: FastifyRequest): string {
  return origin(request, request.server.workbench.ports.portal)
}

export function portalUrl(request: FastifyRequest, sandboxId: string): string {
  return `${portalOrigin(request)}${OPEN_PATH}/${sandboxId}`
}
