import type { FastifyRequest } from 'fastify'
import type { PortalConfigFile } from '../../../client/contract/config'
import { POOL_NAME } from '../../../db/domain/password'
import { COMPANY_DOMAIN } from '../../../seeds/personas'
import type { Sandbox } from '../sandboxes/sandbox'

// Addresses use the host name by which the request came, so that they work wherever the caller is.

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

export function sandboxConfig(request: FastifyRequest, sandbox: Sandbox): PortalConfigFile {
  const base = sandboxUrl(request, sandbox.id)
  return {
    productName: 'Client Portal',
    apiHost: base,
    portfolioHost: base,
    identity: {
      userPoolId: `eu-west-1_${POOL_NAME}`,
      clientId: sandbox.poolClientId,
      endpoint: `${base}/cognito`,
      ssoHost: `${base}/sso`,
    },
    companyDomains: [COMPANY_DOMAIN],
    support: { email: `clientservices@${COMPANY_DOMAIN}`, phone: '+44 20 7946 0100' },
    storageOrigins: [new URL(base).origin],
    ...Object.fromEntries(Object.entries(sandbox.configOverrides).map(([key, value]) => [key, value ?? undefined])),
  }
}
