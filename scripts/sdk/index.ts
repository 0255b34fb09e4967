export { type Caller, CallError, type CallReply, type CallRequest } from '~workbench/protocol/client/caller'
export { ControlClient, ControlError, SandboxClient } from '~workbench/protocol/client'
export type { CallFilter, JournalCall } from '~workbench/protocol/client/journal-calls'
export type {
  AnyScenario,
  AnyUser,
  BuiltInScenario,
  CallName,
  EndpointName,
  OwnNames,
  PersonaEmail,
  ScenarioNamed,
  Target,
} from '~workbench/protocol/names'
export type {
  Effect,
  Fault,
  JournalEntry,
  Mail,
  NewFault,
  SandboxState,
  ScannerSetting,
} from '~workbench/protocol/schemas'
export type { DataChange, Made, Values } from '~workbench/protocol/data'
export type { RowChange } from '~workbench/protocol/tables'
export type { HeldCall } from '~workbench/protocol/held'
export type { HarOptions, HarReport } from '~workbench/protocol/har'
export type { UpstreamOptions } from '~workbench/traffic/upstreams/upstreams'
export { type RunningWorkbench, startWorkbench, type WorkbenchOptions } from '~scripts/cli/servers/start-workbench'
