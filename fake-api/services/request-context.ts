import type { FastifyRequest } from 'fastify'
import type { PublicContext } from '~fake/world/context'
import { StoredFiles } from '~fake/storage/files'
import { portalUrl, sandboxUrl } from '~fake/world/addresses'
import { Mailbox } from '~fake/world/mailbox'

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
