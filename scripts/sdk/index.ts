export { type Caller, CallError, type CallReply, type CallRequest } from '../../fake-api/workbench/protocol/client/caller'
export { ControlClient, ControlError, SandboxClient } from '../../fake-api/workbench/protocol/client'
export type { CallFilter, JournalCall } from '../../fake-api/workbench/protocol/client/journal-calls'
export type {
  BuiltInScenario,
  CallName,
  EndpointName,
  OwnNames,
  PersonaEmail,
} from '../../fake-api/workbench/protocol/names'
export type {
  Effect,
  Fault,
  JournalEntry,
  Mail,
  NewFault,
  SandboxState,
  ScannerSetting,
} from '../../fake-api/workbench/protocol/schemas'
export type { DataChange, Made, Values } from '../../fake-api/workbench/protocol/data'
export type { HarOptions, HarReport } from '../../fake-api/workbench/protocol/har'
export type { UpstreamOptions } from '../../fake-api/workbench/traffic/upstreams/upstreams'
export { type RunningWorkbench, startWorkbench, type WorkbenchOptions } from '../cli/servers/start-workbench'
