import type { FastifyRequest } from 'fastify'
import type { PublicContext } from './context'
import { Files } from './storage/files'
import { portalUrl, sandboxUrl } from './workbench/addresses'
import { Mailbox } from './workbench/mailbox'

export function createContext(request: FastifyRequest): PublicContext {
  const { sandbox } = request
  return {
    db: sandbox.db,
    clock: sandbox.clock,
    mail: new Mailbox(sandbox.db, sandbox.clock),
    files: new Files(sandbox, sandboxUrl(request, sandbox.id)),
    nextId: (prefix) => sandbox.nextId(prefix),
    portalLink: (path) => `${portalUrl(request, sandbox.id)}?to=${encodeURIComponent(path)}`,
  }
}
