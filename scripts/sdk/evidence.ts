import { rm, writeFile } from 'node:fs/promises'
import type { TestInfo } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import { describeCall } from '~workbench/protocol/client/journal-calls'

async function attachJournal(sandbox: SandboxClient, testInfo: TestInfo, keepRealData: boolean): Promise<void> {
  const calls = (await sandbox.operations.call('getJournal', { masked: true, keepRealData })).reverse()
  await testInfo.attach('journal.json', { body: JSON.stringify(calls, null, 2), contentType: 'application/json' })
  const lines = calls.map((call) => `${call.at} ${describeCall(call)}`)
  await testInfo.attach('calls, newest first', { body: lines.reverse().join('\n'), contentType: 'text/plain' })
}

async function attachReproduction(sandbox: SandboxClient, testInfo: TestInfo, keepRealData: boolean): Promise<void> {
  const path = testInfo.outputPath('failure.repro.zip')
  await writeFile(path, (await sandbox.export({ keepRealData })).stream())
  await testInfo.attach('failure.repro.zip', { path, contentType: 'application/zip' })
  // The report has its own copy.
  await rm(path)
}

/** What cannot be had becomes a note, so that the test's own error stays the only one. */
export async function attachEvidence(sandbox: SandboxClient, testInfo: TestInfo, keepRealData = false): Promise<void> {
  for (const attach of [attachJournal, attachReproduction])
    await attach(sandbox, testInfo, keepRealData).catch((error: unknown) =>
      testInfo.attach('missing evidence', { body: String(error), contentType: 'text/plain' }),
    )
}
