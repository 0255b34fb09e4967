import { endpoints } from '~contract'
import type { Service } from '~contract/endpoint'
import { StartupError } from '../startup-error'
import { readBaseline, updatedBaseline, writeBaseline } from './baseline'
import { callsToCheck, checkHosts } from './check-hosts'
import { readCheckConfig } from './config'
import { notTried } from './finding'
import { writeJUnit } from './junit'
import { compareFile } from './openapi/compare-file'
import { formatConclusion, formatReport, hasPassed, type Run } from './report'
import { signIn } from './sign-in'

export interface CheckFlags {
  config?: string
  openapi?: string
  account?: string
  service?: Service
  origin: string
  guessedReads?: boolean
  writes?: boolean
  baseline?: string
  updateBaseline?: boolean
  junit?: string
  json?: boolean
}

/** Ctrl+C, or a CI's cancel, lets the journeys undo what they did. Under npx, each signal comes twice. */
function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => {
      console.error('Stopping, once what this run made is removed.')
      controller.abort()
    })
  return controller.signal
}

async function findingsOf(flags: CheckFlags): Promise<Run> {
  const given = flags.config === undefined ? undefined : await readCheckConfig(flags.config)
  if (flags.openapi !== undefined) return compareFile(flags.openapi, given?.config, flags.service)
  if (!given) throw new StartupError('Name the hosts with --config FILE, or a document with --openapi FILE.')
  if (flags.writes && !flags.account)
    throw new StartupError('--writes makes and deletes documents. Name a test account for that with --account ID.')
  const user = await signIn(given.config, process.env)
  try {
    return await checkHosts(given, user, { ...flags, interruption: flags.writes ? interruption() : undefined })
  } finally {
    await user.end()
  }
}

/** A run that could not start still ends in its count, and replaces the JUnit report of an earlier one. */
function reportRefusal(flags: CheckFlags, { message }: StartupError): void {
  const calls = callsToCheck(undefined, flags).filter(
    ({ endpoint }) => flags.openapi === undefined || endpoints.some(({ name }) => name === endpoint),
  )
  const findings = calls.map((call) => ({ ...call, ...notTried(message) }))
  console.error(`${message}\nFailed. ${calls.length} of ${calls.length} calls not checked.`)
  if (flags.junit) writeJUnit(flags.junit, { findings, sections: {}, leftovers: [] }, undefined)
}

/** Whether the check passed. */
export async function runCheck(flags: CheckFlags): Promise<boolean> {
  let baseline, run
  try {
    if (flags.updateBaseline && !flags.baseline) throw new StartupError('--update-baseline needs --baseline FILE.')
    baseline = flags.baseline ? readBaseline(flags.baseline, flags.updateBaseline) : undefined
    run = await findingsOf(flags)
  } catch (error) {
    if (!(error instanceof StartupError)) throw error
    reportRefusal(flags, error)
    return false
  }
  const updates = flags.updateBaseline && !run.wasInterrupted
  if (baseline && updates) baseline = updatedBaseline(baseline, run.findings)
  // The report comes first, so that a file which cannot be written does not hide what was left behind.
  console.log(flags.json ? JSON.stringify(run.findings, null, 2) : formatReport(run, baseline))
  if (flags.json) console.error(formatConclusion(run, baseline))
  if (flags.baseline && baseline && updates) writeBaseline(flags.baseline, baseline)
  if (flags.junit) writeJUnit(flags.junit, run, baseline)
  return hasPassed(run, baseline)
}
