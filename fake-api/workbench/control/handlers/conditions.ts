import { createContext } from '~fake/services/request-context'
import { sendDueMail } from '~fake/services/scheduled-mail'
import type { Clock } from '~fake/world/clock'
import { badRequest } from '~fake/world/errors'
import { abridged } from '~workbench/protocol/abridged'
import { heldLike } from '~workbench/protocol/held'
import { noonOf } from '~workbench/protocol/moments'
import { MAX_ADVANCE_SECONDS, type SandboxState } from '~workbench/protocol/schemas'
import type { SandboxSettings } from '~workbench/protocol/settings'
import { checkMatch } from '~workbench/tools/scenarios/check-match'
import { stateOf } from '../sandbox-state'
import type { SandboxCall, SandboxHandlers } from './handler'

function configure({ request, sandbox }: SandboxCall, settings: Partial<SandboxSettings>): SandboxState {
  sandbox.configure(settings)
  return stateOf(request, sandbox)
}

function secondsUntil(to: string, clock: Clock): number {
  const seconds = (Date.parse(to.includes('T') ? to : noonOf(to)) - clock.now().getTime()) / 1000
  if (to === clock.today()) return Math.max(0, seconds)
  if (seconds < 0)
    throw badRequest(
      `to: The clock is at ${clock.instant()} and only moves forward. For an earlier day, reset with 'today'.`,
    )
  if (seconds > MAX_ADVANCE_SECONDS) throw badRequest('to: The clock moves by at most ten years at a time.')
  return seconds
}

export const conditionHandlers = {
  listFaults: ({ sandbox }) => sandbox.faults.rules,
  addFault({ sandbox }, fault) {
    checkMatch(sandbox.db, fault.match, 'match.')
    if (fault.match.path === '') throw badRequest('match.path: It is empty. To match every call, leave it out.')
    return sandbox.faults.add(fault)
  },
  clearFaults: ({ sandbox }) => sandbox.faults.clear(),
  removeFault: ({ sandbox }, { faultId }) => void sandbox.faults.remove(faultId),
  putFaultFirst: ({ sandbox }, { faultId }) => sandbox.faults.putFirst(faultId),
  listFiredFaults: ({ sandbox }) => sandbox.firedOnPage().map((rule) => ({ ...rule, effect: abridged(rule.effect) })),
  listHeld: ({ sandbox }) => sandbox.held.list(),
  async release({ sandbox: { held, recorder } }, { heldId, drop }) {
    const calls = held.list()
    await held.release(heldId, drop ? 'cut' : 'answer')
    const { endpoint, email } = calls.find(({ id }) => id === heldId) ?? {}
    const nth = heldLike(calls, { endpoint, email }).findIndex(({ id }) => id === heldId) + 1
    if (endpoint) recorder.changed([{ release: endpoint, email, nth: nth > 1 ? nth : undefined, drop }])
  },

  setScanner({ sandbox: { scanner } }, setting) {
    scanner.configure(setting)
    return scanner.setting
  },
  setDialect: configure,
  setNetwork: (call, network) => configure(call, { network }),
  setPool: (call, pool) => configure(call, { pool }),
  overrideConfig({ request, sandbox }, overrides) {
    sandbox.configOverrides = overrides
    return stateOf(request, sandbox)
  },
  async moveClock({ request, sandbox }, { advanceSeconds = 0, to }) {
    const seconds = to ? secondsUntil(to, sandbox.clock) : advanceSeconds
    sandbox.advanceClock(seconds)
    // A date means the same in a replay only if the day is pinned.
    sandbox.recorder.changed([to && sandbox.today ? { setClock: to } : { advanceClock: Math.round(seconds) }])
    await sendDueMail(createContext(request, sandbox))
    return { now: sandbox.clock.instant() }
  },
} satisfies Partial<SandboxHandlers>
