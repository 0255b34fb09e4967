import { eq } from 'drizzle-orm'
import type { FastifyRequest } from 'fastify'
import { type User, users } from '~db/schema/people'
import { found } from '~fake/world/errors'
import { portalUrl } from '~fake/world/addresses'
import { sandboxConfig } from '~workbench/sandboxes/sandbox-config'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import type { SandboxState } from '~workbench/protocol/schemas'

export function namedSandbox(request: FastifyRequest): Sandbox {
  return request.server.workbench.sandboxes.get((request.params as { id: string }).id)
}

export function userNamed({ db }: Sandbox, email: string): User {
  return found(db.select().from(users).where(eq(users.email, email)).get(), `User ${email}`)
}

export function stateOf(request: FastifyRequest, sandbox: Sandbox): SandboxState {
  const { id, profile, seededOn, scenario, place, clock } = sandbox
  return {
    id,
    config: sandboxConfig(request, sandbox),
    portalUrl: portalUrl(request, id),
    isHome: id === request.server.workbench.sandboxes.homeId,
    profile,
    seededOn,
    scenario,
    doneSteps: sandbox.doneSteps,
    now: clock.instant(),
    clockOffsetMs: clock.offsetMs,
    clockMovedMs: sandbox.clockMovedMs,
    faults: sandbox.faults.withoutLongBodies(),
    recording: sandbox.recording.counts(),
    recorder: sandbox.recorder.summary,
    upstreams: request.server.workbench.upstreams?.all ?? [],
    scanner: sandbox.scanner.setting,
    ...sandbox.settings,
    place,
    diskBytes: sandbox.blobs.bytes,
  }
}
