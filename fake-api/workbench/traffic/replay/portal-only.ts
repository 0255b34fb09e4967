import type { FastifyRequest } from 'fastify'
import { portalOrigin } from '~fake/world/addresses'
import { forbidden } from '~fake/world/errors'
import { checkHost, isLoopback } from '../own-host'

/** Any site may call the fake, whose data is invented. Only the portal may read real replies through it. */
export function checkPortalPage(request: FastifyRequest): void {
  checkHost(request)
  const { origin } = request.headers
  const host = origin && URL.canParse(origin) ? new URL(origin).hostname : ''
  if (origin && !isLoopback(host) && host !== request.hostname && origin !== portalOrigin(request))
    throw forbidden('A page from another site cannot read real data')
}
