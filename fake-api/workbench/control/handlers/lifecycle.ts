import { badRequest } from '~fake/world/errors'
import type { SandboxState } from '~workbench/protocol/schemas'
import { reproductionFileName } from '~workbench/protocol/wording'
import { originOf } from '~workbench/tools/scenarios/origin'
import { stateOf } from '../sandbox-state'
import { asFile, type ControlCall, type SandboxHandlers } from './handler'

export async function receiveReproduction({ workbench, request }: ControlCall, intoId?: string): Promise<SandboxState> {
  const { importReproduction, tooLarge } = await import('~workbench/tools/reproduction/import')
  const maxBytes = workbench.sandboxes.limits.reproductionBytes
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(maxBytes)
  const part = await request.file({ limits: { fileSize: maxBytes } }).catch(() => undefined)
  if (!part) throw badRequest('Send the reproduction file as multipart/form-data.')
  return stateOf(request, await importReproduction(workbench.sandboxes, part.file, intoId))
}

export const lifecycleHandlers = {
  getState: ({ request, sandbox }) => stateOf(request, sandbox),
  delete: ({ workbench, sandbox }) => workbench.sandboxes.delete(sandbox),
  reset: async ({ workbench, request, sandbox }, options) =>
    stateOf(request, workbench.sandboxes.reset(sandbox.id, await originOf(workbench, options, sandbox.profile))),
  async export({ workbench, reply, sandbox }, { as = sandbox.place.as, to = sandbox.place.to, rearm, keepRealData }) {
    const { exportReproduction } = await import('~workbench/tools/reproduction/export')
    const start = { as: as || undefined, to }
    if (start.as) sandbox.userNamed(start.as)
    const isTabsPage = sandbox.pageOpenedAt !== undefined && to === sandbox.place.to
    const maxBytes = workbench.sandboxes.limits.reproductionBytes
    const file = await exportReproduction(sandbox, { start, rearms: rearm ?? isTabsPage, keepRealData }, maxBytes)
    const name = reproductionFileName(sandbox.scenario, sandbox.clock.instant())
    return asFile(reply, name, 'application/zip', file)
  },
  import: (call) => receiveReproduction(call, call.sandbox.id),
  markStepDone({ sandbox }, { index }) {
    sandbox.doneSteps = [...new Set([...sandbox.doneSteps, index])]
  },
} satisfies Partial<SandboxHandlers>
