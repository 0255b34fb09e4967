export { ControlClient, SandboxClient } from '../../fake-api/workbench/control/client'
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
export { type RunningWorkbench, startWorkbench, type WorkbenchOptions } from '../cli/servers/start-workbench'
