import type { FastifyRequest } from 'fastify'
import type { PortalConfigFile } from '~contract/config'
import { FACTORS } from '~contract/second-factors'
import { COMPANY_DOMAIN } from '~seeds/personas'
import { COMPANY_PROVIDER, USER_POOL_ID } from '~fake/identity/pool'
import { sandboxUrl } from '~fake/world/addresses'
import { LOOSE_CONFIG } from '~workbench/traffic/dialects/loose'
import type { Sandbox } from './sandbox'

export function sandboxConfig(request: FastifyRequest, sandbox: Sandbox): PortalConfigFile {
  const base = sandboxUrl(request, sandbox.id)
  const { mfa = 'off' } = sandbox.settings.pool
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
    extensions: ['resendInvitation'],
    companyDomains: [COMPANY_DOMAIN],
    support: { email: `clientservices@${COMPANY_DOMAIN}`, phone: '+44 20 7946 0100' },
    storageOrigins: [new URL(base).origin],
    ...(sandbox.settings.dialect === 'loose' && LOOSE_CONFIG),
    ...sandbox.realConventions,
    ...Object.fromEntries(Object.entries(sandbox.configOverrides).map(([key, value]) => [key, value ?? undefined])),
  }
}
