import supertest from 'supertest'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { ControlClient } from '~workbench/protocol/client'
import { startFake } from './start-fake'

/** Runs the real fake for one test file. `fake.sandbox()` gives a test a world of its own. */
export function useFake({ seed = 1 } = {}) {
  let running

  const fake = {
    url: '',
    control: undefined as ControlClient,
    async sandbox(options = {}) {
      const sandbox = await fake.sharedSandbox(options)
      onTestFinished(() => sandbox.delete())
      return sandbox
    },
    /** Lasts for the whole file, for data that is too costly to make for each test. */
    async sharedSandbox(options = {}) {
      const client = await fake.control.createSandbox(options)
      return Object.assign(client, {
        anonymous: supertest.agent(client.config.apiHost),
        as: (email) => signIn(client, email),
        /** For arranging what no call can. Assert through the API. */
        db: () => running.workbench.sandboxes.get(client.id).db,
      })
    },
  }

  beforeAll(async () => {
    running = await startFake({ seed })
    fake.url = running.url
    fake.control = new ControlClient(fake.url)
  })
  afterAll(() => running.stop())
  return fake
}

async function signIn(sandbox, email) {
  const { idToken } = await sandbox.tokens(email)
  const agent = supertest.agent(sandbox.config.apiHost).set('Authorization', idToken)
  return Object.assign(agent, {
    /** Link, PUT and one scan poll. Returns the `{key, name}` that attaches it, with the link and the scan's status. */
    async upload(name, bytes = `Contents of ${name}`) {
      const links = await agent
        .post('/csp-doc-management-api/v1/generate-links')
        .send({ numberOfUploads: 1 })
        .expect(200)
      const [{ url, key }] = links.body
      await putFile(url, bytes)
      const scan = await agent.post('/csp-doc-management-api/v1/file-status').send({ key })
      return { key, name, url, status: scan.body.status }
    },
  })
}

export function putFile(url, body, headers = { 'x-amz-server-side-encryption': 'AES256' }) {
  return fetch(url, { method: 'PUT', body, headers: { 'Content-Type': 'application/octet-stream', ...headers } })
}
