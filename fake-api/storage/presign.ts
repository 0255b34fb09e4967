import { createHmac } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { ENCRYPTION_HEADER } from '~contract/uploads'
import { SECOND_MS } from '~db/domain/dates'
import type { World } from '~fake/world/world'
import { StorageError } from './errors'

const LINK_LIFETIME_SECONDS = 900
const SIGNATURE = 'X-Amz-Signature'
/** The user for whom a link was made, so that faults can match on them. */
export const LINK_OWNER = 'X-Amz-Credential'
export const STORAGE_PATH = '/storage'

type Method = 'GET' | 'PUT'

function signature(world: World, method: string, path: string, query: URLSearchParams, encryption = ''): string {
  return createHmac('sha256', world.secret)
    .update([method, path, query.toString(), encryption].join('\n'))
    .digest('hex')
}

/** The path and query of a presigned link, relative to the sandbox's address. */
export function presign(
  world: World,
  method: Method,
  key: string,
  ownerId: string,
  extra: Record<string, string> = {},
): string {
  const path = `${STORAGE_PATH}/${key}`
  const query = new URLSearchParams({
    ...extra,
    [LINK_OWNER]: ownerId,
    'X-Amz-Date': world.clock.instant().replace(/[-:]|\.\d+/g, ''),
    'X-Amz-Expires': String(LINK_LIFETIME_SECONDS),
    'X-Amz-SignedHeaders': method === 'PUT' ? `host;${ENCRYPTION_HEADER.name}` : 'host',
  })
  query.set(SIGNATURE, signature(world, method, path, query, method === 'PUT' ? ENCRYPTION_HEADER.value : ''))
  return `${path}?${query}`
}

export function checkPresigned(request: FastifyRequest): void {
  const { world, headers } = request
  const { pathname, searchParams: query } = new URL(request.url, 'http://storage')
  const given = query.get(SIGNATURE)
  if (!given) throw new StorageError(403, 'AccessDenied', 'Access Denied')
  if (headers.authorization) throw new StorageError(400, 'InvalidArgument', 'Only one auth mechanism allowed')
  query.delete(SIGNATURE)
  const path = pathname.slice(`/s/${world.id}`.length)
  if (given !== signature(world, request.method, path, query, headers[ENCRYPTION_HEADER.name]?.toString())) {
    const message =
      'The request signature we calculated does not match the signature you provided. Check your key and signing method.'
    throw new StorageError(403, 'SignatureDoesNotMatch', message)
  }
  const signedAt = Date.parse(String(query.get('X-Amz-Date')).replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'))
  if (world.clock.now().getTime() > signedAt + LINK_LIFETIME_SECONDS * SECOND_MS) {
    throw new StorageError(403, 'AccessDenied', 'Request has expired')
  }
}
