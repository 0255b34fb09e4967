import type { FastifyRequest } from 'fastify'
import { EXTENSIONS } from '~contract'
import { CONTRACT_UNITS, type PortalConfigFile } from '~contract/config'
import { isObject } from '~contract/marks'
import { FACTORS } from '~contract/second-factors'
import { COMPANY_DOMAIN } from '~seeds/personas'
import { COMPANY_PROVIDER, USER_POOL_ID } from '~fake/identity/pool'
import { sandboxUrl } from '~fake/world/addresses'
import { LOOSE_CONFIG } from '~workbench/traffic/dialects/loose'
import type { Sandbox } from './sandbox'

export function sandboxConfig(request: FastifyRequest, sandbox: Sandbox): PortalConfigFile {
  const base = sandboxUrl(request, sandbox.id)
  const { mfa = 'off' } = sandbox.settings.pool
  const { units } = sandbox.configOverrides
  return {
    productName: 'Client Portal',
    apiHost: base,
    portfolioHost: base,
    identity: {
      userPoolId: USER_POOL_ID,
      clientId: sandbox.poolClientId,
      endpoint: `${base}/cognito`,
      ssoHost: `${base}/sso`,
      ssoProvider: COMPANY_PROVIDER,
    },
    ...(mfa !== 'off' && { secondFactor: { required: mfa === 'required', methods: [...FACTORS] } }),
    units: CONTRACT_UNITS,
    extensions: request.server.workbench.upstreams?.extensions ?? EXTENSIONS,
    idleLimitMinutes: 0,
    companyDomains: [COMPANY_DOMAIN],
    support: { email: `clientservices@${COMPANY_DOMAIN}`, phone: '+44 20 7946 0100' },
    storageOrigins: [new URL(base).origin],
    ...(sandbox.settings.dialect === 'loose' && LOOSE_CONFIG),
    ...sandbox.realConventions,
    ...Object.fromEntries(Object.entries(sandbox.configOverrides).map(([key, value]) => [key, value ?? undefined])),
    // An override names only the units that differ from the contract's.
    ...(isObject(units) && { units: { ...CONTRACT_UNITS, ...units } }),
  }
}
