import type { FastifyRequest } from 'fastify'
import type { PublicContext } from '../world/context'
import { StoredFiles } from '../storage/files'
import { portalUrl, sandboxUrl } from '../world/addresses'
import { Mailbox } from '../world/mailbox'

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
