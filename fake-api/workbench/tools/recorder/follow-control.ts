import type { ParsedInputOf } from '~workbench/protocol/operation'
import type { SandboxOperations } from '~workbench/protocol/operations'
import type { Step } from '~workbench/protocol/scenario/schema'
import { remainderOf } from '~workbench/sandboxes/recorder'
import type { Sandbox } from '~workbench/sandboxes/sandbox'

type Repeat<Input> = ((sandbox: Sandbox, input: Input) => Step[]) | string

/** A scenario has no names for its rules, so it sets the list anew. */
const allFaults = ({ faults }: Sandbox): Step[] => [
  { clearFaults: true },
  ...faults.rules.map((rule) => ({ addFault: remainderOf(rule) })),
]

/** The steps that repeat each operation of the control API. A text says why there are none. */
const STEPS: { [Name in keyof SandboxOperations]?: Repeat<ParsedInputOf<SandboxOperations[Name]>> } = {
  addFault: (_sandbox, addFault) => [{ addFault }],
  clearFaults: allFaults,
  removeFault: allFaults,
  putFaultFirst: allFaults,
  setScanner: ({ scanner }) => [{ setScanner: scanner.setting }],
  setNetwork: (_sandbox, setNetwork) => [{ setNetwork }],
  setDialect: (_sandbox, { dialect }) => [{ setDialect: dialect }],
  setPool: (_sandbox, setPool) => [{ setPool }],
  overrideConfig: 'The configuration was changed on the way, and a scenario can only start with one.',
  importHar: 'A HAR file was loaded on the way. Its replies are not in the recording.',
}

/** Records what was changed through the control API, by the console or by anything else. */
export function followControl(sandbox: Sandbox, operation: keyof SandboxOperations, input: unknown): void {
  const steps = STEPS[operation] as Repeat<unknown> | undefined
  if (!steps || !sandbox.recorder.take?.isOn) return
  if (typeof steps === 'string') sandbox.recorder.note(steps)
  else sandbox.recorder.changed(steps(sandbox, input))
}
