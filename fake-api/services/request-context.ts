import type { FastifyRequest } from 'fastify'
import type { PublicContext } from '~fake/world/context'
import type { PoolWorld } from '~fake/identity/pool'
import { StoredFiles } from '~fake/storage/files'
import type { StorageWorld } from '~fake/storage/storage-world'
import { portalUrl, sandboxUrl } from '~fake/world/addresses'
import { Mailbox } from '~fake/world/mailbox'

declare module 'fastify' {
  interface FastifyRequest {
    /** All that the services, the user pool and storage know of the sandbox. */
    world: PoolWorld & StorageWorld
  }
}

export function createContext(request: FastifyRequest, world = request.world): PublicContext {
  const url = sandboxUrl(request, world.id)
  return {
    db: world.db,
    clock: world.clock,
    mail: new Mailbox(world.db, world.clock),
    files: new StoredFiles(world, url),
    sandboxUrl: url,
    nextId: (prefix) => world.nextId(prefix),
    portalLink: (path) => `${portalUrl(request, world.id)}?to=${encodeURIComponent(path)}`,
  }
}
