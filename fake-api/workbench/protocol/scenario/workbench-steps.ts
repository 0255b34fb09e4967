import type { CallRequest } from '../client/caller'
import type { SandboxClient } from '../client/sandbox-client'
import type { CallName } from '../names'
import { withDates } from './quantities'
import type { Step } from './schema'

type StepOf<Key extends string> = Extract<Step, Record<Key, unknown>>

async function callAs(sandbox: SandboxClient, { callAs: user, call, ...parts }: StepOf<'callAs'>): Promise<unknown> {
  const request: unknown = JSON.parse(withDates(JSON.stringify(parts), new Date((await sandbox.state()).now)))
  return sandbox.as(user).call(call as CallName, request as CallRequest<CallName>)
}

async function release(
  sandbox: SandboxClient,
  { release: endpoint, email, nth, drop }: StepOf<'release'>,
): Promise<void> {
  return sandbox.release((await sandbox.waitForHeld({ endpoint, email }, { nth })).id, { drop })
}

/** What performs a step that happens in the workbench rather than in the portal, for the runner and the console. */
export function actionOf(step: Step, sandbox: SandboxClient): (() => Promise<unknown>) | undefined {
  if ('advanceClock' in step) return () => sandbox.advanceClock(step.advanceClock)
  if ('setClock' in step) return () => sandbox.setClock(step.setClock)
  if ('changeData' in step) return () => sandbox.changeData(step.changeData)
  if ('addFault' in step) return () => sandbox.addFault(step.addFault)
  if ('clearFaults' in step) return () => sandbox.clearFaults()
  if ('setScanner' in step) return () => sandbox.setScanner(step.setScanner)
  if ('setNetwork' in step) return () => sandbox.setNetwork(step.setNetwork)
  if ('setDialect' in step) return () => sandbox.setDialect(step.setDialect)
  if ('setPool' in step) return () => sandbox.setPool(step.setPool)
  if ('checkpoint' in step) return () => sandbox.checkpoint(step.checkpoint)
  if ('restore' in step) return () => sandbox.restore(step.restore)
  if ('callAs' in step) return () => callAs(sandbox, step)
  if ('release' in step) return () => release(sandbox, step)
  if (!('hold' in step)) return undefined
  const { hold: endpoint, at, times = 1, ...match } = step
  return () => sandbox.addFault({ match: { endpoint, ...match }, effect: { kind: 'hold', at }, times })
}
