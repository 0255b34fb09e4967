import type { FastifyRequest } from 'fastify'
import { sha256 } from '~db/domain/password'
import { checkToken } from '../guard'
import { DEFAULT_SANDBOX } from '~workbench/protocol/schemas'
import type { Workbench } from '~workbench/sandboxes/workbench'

export type SandboxRequest = FastifyRequest<{ Params: { id: string } }>

/** A cookie which shows that a browser came with the token, and is of no use on the control API. */
export function badgePass({ token, ports }: Workbench): string {
  return `workbench-badge-${ports.portal}=${sha256(`badge ${token}`).toString('hex')}`
}

/** The id of `default` is no secret. */
export function checkMayChange(request: SandboxRequest): void {
  const hasPass = request.headers.cookie?.includes(badgePass(request.server.workbench))
  if (request.params.id === DEFAULT_SANDBOX && !hasPass) checkToken(request)
}
