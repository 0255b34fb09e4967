import { timingSafeEqual } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { sha256 } from '~db/domain/password'
import { rawToken } from '~fake/access/authenticate'
import { ownPublicUrl } from '~fake/world/addresses'
import { ApiError, forbidden } from '~fake/world/errors'

export function checkOrigin(request: FastifyRequest): void {
  const { headers, host } = request
  // A browser leaves Origin out of a plain GET, but still says where it comes from.
  const foreign = headers.origin
    ? headers.origin.replace(/^https?:\/\//, '') !== host && headers.origin !== ownPublicUrl(request)
    : /-site$/.test(headers['sec-fetch-site'] ?? '')
  if (foreign) throw forbidden('A page from another origin cannot use the control API')
}

/** A link cannot carry a header, so a GET may have the token in its query. */
export function checkToken({ server, headers, method, query }: FastifyRequest): void {
  const { token } = server.workbench
  const inQuery = method === 'GET' ? (query as { token?: unknown }).token : undefined
  const given = typeof inQuery === 'string' ? inQuery.trim() : rawToken(headers.authorization)
  if (token && !timingSafeEqual(sha256(given), sha256(token)))
    throw new ApiError(401, 'This workbench needs its token. Send it as Authorization: Bearer TOKEN.')
}
