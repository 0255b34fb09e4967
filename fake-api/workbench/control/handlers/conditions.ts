import { createContext } from '~fake/services/request-context'
import { sendDueMail } from '~fake/services/scheduled-mail'
import { badRequest } from '~fake/world/errors'
import { abridged } from '~workbench/protocol/abridged'
import type { SandboxState } from '~workbench/protocol/schemas'
import type { SandboxSettings } from '~workbench/protocol/settings'
import { checkEndpoint } from '~workbench/traffic/endpoint-names'
import { stateOf } from '../sandbox-state'
import type { SandboxCall, SandboxHandlers } from './handler'

function configure({ request, sandbox }: SandboxCall, settings: Partial<SandboxSettings>): SandboxState {
  sandbox.configure(settings)
  return stateOf(request, sandbox)
}

export const conditionHandlers = {
  listFaults: ({ sandbox }) => sandbox.faults.rules,
  addFault({ workbench, sandbox }, fault) {
    checkEndpoint(workbench.endpointNames, fault)
    if (fault.match.path === '') throw badRequest('match.path: It is empty. To match every call, leave it out.')
    return sandbox.faults.add(fault)
  },
  clearFaults: ({ sandbox }) => sandbox.faults.clear(),
  removeFault: ({ sandbox }, { faultId }) => void sandbox.faults.remove(faultId),
  putFaultFirst: ({ sandbox }, { faultId }) => sandbox.faults.putFirst(faultId),
  listFiredFaults: ({ sandbox }) => sandbox.firedOnPage().map((rule) => ({ ...rule, effect: abridged(rule.effect) })),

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
  async moveClock({ request, sandbox }, { advanceSeconds }) {
    sandbox.advanceClock(advanceSeconds)
    await sendDueMail(createContext(request, sandbox))
    return { now: sandbox.clock.instant() }
  },
} satisfies Partial<SandboxHandlers>
