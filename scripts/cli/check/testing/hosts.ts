import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { writeConfig } from '~scripts/testing/command-line'
import { temporaryFolder } from '~scripts/testing/serve'
import { checkHosts } from '../check-hosts'
import { readCheckConfig } from '../config'
import { hasPassed } from '../report'

export const ADMIN = 'admin@assetmanager.example'

/** A folder that lasts for the test. */
export function testFolder() {
  const { path, remove } = temporaryFolder()
  onTestFinished(remove)
  return { path, file: (name) => join(path, name) }
}

/** Checks a sandbox in this process. */
export async function check(sandbox, { as = ADMIN, token = '', config = {}, account = 'acc-1001', ...options } = {}) {
  const given = await readCheckConfig(writeConfig(testFolder().path, { ...sandbox.config, ...config }))
  const user = { token: token || (await sandbox.tokens(as)).idToken }
  const run = await checkHosts(given, user, { account, origin: 'https://portal.example', ...options })
  const { findings } = run
  const having = (outcome) =>
    Object.fromEntries(findings.filter((one) => one.outcome === outcome).map((one) => [one.endpoint, one.details]))
  const about = (name) => findings.find(({ endpoint }) => endpoint === name)
  return { run, findings, having, about, passed: hasPassed(run) }
}

/** The fake behind a host that may change each call's `url` and `body`, and its reply's `status`, `headers` and `text`. */
export async function hostInFront(sandbox, { onRequest = () => {}, onReply = () => {} }) {
  const server = createServer(async (request, response) => {
    const headers = Object.entries(request.headers).filter(([name]) =>
      /^(authorization|content-type|origin|access-control|x-amz-target)/.test(name),
    )
    const call = {
      method: request.method,
      url: request.url,
      headers: Object.fromEntries(headers),
      body: String(await buffer(request)) || undefined,
    }
    await onRequest(call)
    const answer = await fetch(sandbox.config.apiHost + call.url, call)
    const cors = [...answer.headers].filter(([name]) => name.startsWith('access-control-'))
    const reply = { status: answer.status, headers: Object.fromEntries(cors), text: await answer.text() }
    onReply(reply, call)
    response.writeHead(reply.status, reply.headers).end(reply.text)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${server.address().port}`
}

/** The fake, with the replies of some paths altered. */
export function alteredHost(sandbox, alterations) {
  return hostInFront(sandbox, {
    onReply(reply, call) {
      const alter = call.method !== 'OPTIONS' && alterations[call.url.split('?')[0].split('/').at(-1)]
      if (!alter || reply.status === 401) return
      const [status, altered] = alter(JSON.parse(reply.text), call)
      Object.assign(reply, { status, text: typeof altered === 'string' ? altered : JSON.stringify(altered) })
    },
  })
}
