import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import supertest from 'supertest'
import { onTestFinished } from 'vitest'
import { putFile } from '~fake/testing/harness'
import { startFake } from '~fake/testing/start-fake'
import { ControlClient } from '~workbench/protocol/client'

export const CLIENT = 'client@pension.example'
export const DOCUMENTS = '/csp-doc-management-api/v1'

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'workbench-test-'))
  onTestFinished(() => rmSync(path, { recursive: true, force: true }))
  return path
}

/** A fake for one test, with settings of its own. */
export async function ownFake(settings = {}) {
  const { url, dataDir, workbench, close, stop } = await startFake(settings)
  onTestFinished(stop)
  return { url, stop: close, dataDir, workbench, control: new ControlClient(url, settings.token), http: supertest(url) }
}

export async function agentFor(sandbox, email = CLIENT) {
  return supertest.agent(sandbox.config.apiHost).set('Authorization', (await sandbox.tokens(email)).idToken)
}

export async function upload(agent, bytes) {
  const [{ url, key }] = (await agent.post(`${DOCUMENTS}/generate-links`).send({ numberOfUploads: 1 })).body
  return { key, url, reply: await putFile(url, bytes) }
}
