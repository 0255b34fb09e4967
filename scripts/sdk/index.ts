export { type Caller, CallError, type CallReply, type CallRequest } from '../../fake-api/workbench/control/caller'
export { ControlClient, ControlError, SandboxClient } from '../../fake-api/workbench/control/client'
export type { CallFilter, JournalCall } from '../../fake-api/workbench/control/journal-calls'
export type {
  BuiltInScenario,
  CallName,
  EndpointName,
  OwnNames,
  PersonaEmail,
} from '../../fake-api/workbench/control/names'
export type {
  Effect,
  Fault,
  JournalEntry,
  Mail,
  NewFault,
  SandboxState,
  ScannerSetting,
} from '../../fake-api/workbench/control/schemas'
export type { DataChange, Made, Values } from '../../fake-api/workbench/data/schema'
export type { HarOptions, HarReport } from '../../fake-api/workbench/har/schema'
export type { UpstreamOptions } from '../../fake-api/workbench/upstreams/upstreams'
export { type RunningWorkbench, startWorkbench, type WorkbenchOptions } from '../cli/servers/start-workbench'
