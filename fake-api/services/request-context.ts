import type { FastifyRequest } from 'fastify'
import type { PublicContext } from '../world/context'
import { Files } from '../storage/files'
import { portalUrl, sandboxUrl } from '../workbench/portal/addresses'
import { Mailbox } from '../world/mailbox'

export function createContext(request: FastifyRequest, sandbox = request.sandbox): PublicContext {
  const url = sandboxUrl(request, sandbox.id)
  return {
    db: sandbox.db,
    clock: sandbox.clock,
    mail: new Mailbox(sandbox.db, sandbox.clock),
    files: new Files(sandbox, url),
    sandboxUrl: url,
    nextId: (prefix) => sandbox.nextId(prefix),
    portalLink: (path) => `${portalUrl(request, sandbox.id)}?to=${encodeURIComponent(path)}`,
  }
}
