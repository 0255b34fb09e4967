import { ControlClient } from '~workbench/protocol/client'
import type { WorkbenchOptions } from '~scripts/cli/servers/start-workbench'

/** Gives a fixture the workbench at WORKBENCH_URL, or else one that runs for as long as the fixture is used. */
export async function withWorkbench(
  options: WorkbenchOptions,
  provide: (workbench: ControlClient) => Promise<void>,
): Promise<void> {
  const { WORKBENCH_URL, WORKBENCH_TOKEN } = process.env
  if (WORKBENCH_URL) return provide(new ControlClient(WORKBENCH_URL, WORKBENCH_TOKEN))
  const { startWorkbench } = await import('~scripts/cli/servers/start-workbench')
  const { control, stop } = await startWorkbench(options)
  await provide(control)
  await stop()
}
