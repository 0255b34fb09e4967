import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import supertest from 'supertest'
import { onTestFinished } from 'vitest'
import { buildApp } from '~fake/app'
import { putFile } from '~fake/testing/harness'
import { ControlClient } from '~workbench/protocol/client'
import { openWorkbench } from '~workbench/sandboxes/workbench'

export const CLIENT = 'client@pension.example'
export const DOCUMENTS = '/csp-doc-management-api/v1'

export function temporaryFolder() {
  const path = mkdtempSync(join(tmpdir(), 'workbench-test-'))
  onTestFinished(() => rmSync(path, { recursive: true, force: true }))
  return path
}

/** A fake for one test, with settings of its own. */
export async function ownFake(settings = {}) {
  const dataDir = settings.dataDir ?? temporaryFolder()
  const workbench = await openWorkbench({ dataDir, profile: 'demo', seed: 1, ...settings })
  const app = await buildApp(workbench)
  const url = await app.listen({ host: '127.0.0.1', port: 0 })
  workbench.ports = { api: app.server.address().port, portal: 5173 }
  let closing
  const stop = () => (closing ??= app.close().then(() => workbench.sandboxes.close()))
  onTestFinished(stop)
  return { url, stop, dataDir, workbench, control: new ControlClient(url, settings.token), http: supertest(url) }
}

export async function agentFor(sandbox, email = CLIENT) {
  return supertest.agent(sandbox.config.apiHost).set('Authorization', (await sandbox.tokens(email)).idToken)
}

export async function upload(agent, bytes) {
  const [{ url, key }] = (await agent.post(`${DOCUMENTS}/generate-links`).send({ numberOfUploads: 1 })).body
  return { key, url, reply: await putFile(url, bytes) }
}
