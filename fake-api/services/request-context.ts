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
    sandbox: PoolWorld & StorageWorld
  }
}

export function createContext(request: FastifyRequest, sandbox = request.sandbox): PublicContext {
  const url = sandboxUrl(request, sandbox.id)
  return {
    db: sandbox.db,
    clock: sandbox.clock,
    mail: new Mailbox(sandbox.db, sandbox.clock),
    files: new StoredFiles(sandbox, url),
    sandboxUrl: url,
    nextId: (prefix) => sandbox.nextId(prefix),
    portalLink: (path) => `${portalUrl(request, sandbox.id)}?to=${encodeURIComponent(path)}`,
  }
}
