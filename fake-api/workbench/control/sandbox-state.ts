import type { FastifyRequest } from 'fastify'
import { poolOf } from '~fake/identity/pool'
import { startSignIn, type Tokens } from '~fake/identity/tokens'
import { portalUrl } from '~fake/world/addresses'
import { sandboxConfig } from '~workbench/sandboxes/sandbox-config'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import type { SandboxState } from '~workbench/protocol/schemas'

export function namedSandbox(request: FastifyRequest): Sandbox {
  return request.server.workbench.sandboxes.get((request.params as { id: string }).id)
}

/** Signs a user in without their password. */
export function tokensFor(request: FastifyRequest, sandbox: Sandbox, email: string): Promise<Tokens> {
  return startSignIn(poolOf(request, sandbox), sandbox.userNamed(email))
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
    today: sandbox.today,
    badge: sandbox.badge,
    doneSteps: sandbox.doneSteps,
    now: clock.instant(),
    clockOffsetMs: clock.offsetMs,
    clockMovedMs: sandbox.clockMovedMs,
    faults: sandbox.faults.withoutLongBodies(),
    held: sandbox.held.list(),
    recording: sandbox.replay.counts(),
    hasRealData: sandbox.realData.isPresent,
    recorder: sandbox.recorder.summary,
    upstreams: request.server.workbench.upstreams?.all ?? [],
    scanner: sandbox.scanner.setting,
    ...sandbox.settings,
    place,
    diskBytes: sandbox.blobs.bytes,
  }
}
