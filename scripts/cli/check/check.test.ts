import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { endpoints } from '../../../client/contract'
import { portalConfig } from '../../../client/contract/config'
import { useFake } from '../../../fake-api/testing/harness'
import { freePort } from '../servers/free-port'
import { runCommand, writeConfig } from '../../testing/command-line'
import { temporaryFolder } from '../../testing/serve'
import { checkHosts } from './check-hosts'
import { hasPassed } from './report'

const fake = useFake()
const ADMIN = 'admin@assetmanager.example'

async function check(sandbox, { as = ADMIN, config = {}, account = 'acc-1001' } = {}) {
  const { idToken } = await sandbox.tokens(as)
  const findings = await checkHosts(portalConfig.parse({ ...sandbox.config, ...config }), idToken, account)
  const having = (outcome) =>
    Object.fromEntries(findings.filter((one) => one.outcome === outcome).map((one) => [one.endpoint, one.details]))
  return { findings, having, passed: hasPassed(findings) }
}

/** A host that differs from the contract: the fake, with the replies of some paths altered. */
async function alteredHost(sandbox, alterations) {
  const server = createServer(async (request, response) => {
    const body = request.method === 'GET' ? undefined : await buffer(request)
    const headers = {
      Authorization: request.headers.authorization,
      ...(body?.length && { 'Content-Type': 'application/json' }),
    }
    const reply = await fetch(sandbox.config.apiHost + request.url, { method: request.method, headers, body })
    const alter = alterations[request.url.split('?')[0].split('/').at(-1)] ?? ((json) => [reply.status, json])
    const [status, altered] = alter(await reply.json(), request)
    response.writeHead(status).end(typeof altered === 'string' ? altered : JSON.stringify(altered))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  return `http://127.0.0.1:${server.address().port}`
}

test('against the healthy fake every reading call matches, and nothing is written', async () => {
  const sandbox = await fake.sandbox()
  const { idToken } = await sandbox.tokens(ADMIN)
  const changes = sandbox.db().$client.prepare('select total_changes()').pluck()
  const before = changes.get()
  const findings = await checkHosts(portalConfig.parse(sandbox.config), idToken, 'acc-1001')
  expect(changes.get()).toBe(before)
  expect(findings.filter(({ outcome }) => outcome !== 'matches')).toMatchObject([
    {
      endpoint: 'getImageStatus',
      outcome: 'not tried',
      details: ['needs an uploaded file, and this command never writes'],
    },
    { endpoint: 'getFileStatus', outcome: 'not tried' },
  ])
  const called = (await sandbox.journal()).map(({ endpoint }) => endpoint).sort()
  const reading = endpoints.filter(({ reads, access }) => reads && access.kind !== 'uploader')
  expect(called).toEqual(reading.map(({ name }) => name).sort())
})

test("a client's token finds its own account, and the calls closed to it do not fail the check", async () => {
  const { having, passed } = await check(await fake.sandbox(), {
    as: 'client@pension.example',
    account: null,
    config: { portfolioHost: undefined },
  })
  expect(Object.keys(having('matches'))).toEqual(
    expect.arrayContaining(['getDocumentDetails', 'getFundDetails', 'getSfdrArticle']),
  )
  expect(having('refused').listUsers).toEqual(['403 Forbidden'])
  expect(Object.values(having('not tried'))).toContainEqual(['the configuration has no portfolioHost'])
  expect(passed).toBe(true)
})

test('altered replies are reported by field, and absent routes as missing', async () => {
  const sandbox = await fake.sandbox()
  const apiHost = await alteredHost(sandbox, {
    documents: ({ documents, total }) => [
      200,
      { total: String(total), documents: documents.map(({ title, ...rest }) => ({ ...rest, name: title })) },
    ],
    'user-details': (reply) => [200, { ...reply, unknownField: 1 }],
    'get-category-list': () => [200, []],
    'user-preferences': () => [200, '<html>'],
    'preference-categories': () => [403, { message: 'Missing Authentication Token' }],
    getClientAccount: (_reply, { headers }) => [502, { message: `\u001b[2JBad ${headers.authorization}` }],
    getAvatar: () => [302, {}],
  })
  const { having, passed } = await check(sandbox, {
    config: { apiHost, pathOverrides: { getOwnAvatar: '/elsewhere' } },
  })
  expect(having('differs')).toEqual({
    listDocuments: [
      'documents[].title: Invalid input: expected string, received undefined',
      'total: Invalid input: expected number, received string',
    ],
    getPreferences: ['the reply is not JSON'],
  })
  expect(Object.keys(having('missing'))).toEqual(['getOwnAvatar', 'listPreferenceCategories'])
  expect(having('failed')).toEqual({ getClientAccount: ['502  [2JBad <token>'], getAvatar: ['302'] })
  expect(having('matches')).toMatchObject({
    getUserDetails: [],
    getDocumentDetails: expect.anything(),
    listCategories: ['(the reply): empty, so no item was compared'],
  })
  expect(passed).toBe(false)
})

test('a host that is down fails, and an expired token is named as the cause', async () => {
  const sandbox = await fake.sandbox()
  const { having } = await check(sandbox, { config: { apiHost: `http://127.0.0.1:${await freePort()}` } })
  expect(having('failed').getUserDetails[0]).toMatch(/^no reply: connect ECONNREFUSED/)
  const { idToken } = await sandbox.tokens(ADMIN)
  await sandbox.advanceClock(3601)
  await expect(checkHosts(portalConfig.parse(sandbox.config), idToken)).rejects.toThrow(
    'Every call was refused (401 The incoming token has expired). Use a current ID token.',
  )
})

test('the command takes its token from the environment, and exits with 1 when a call is missing', async () => {
  const sandbox = await fake.sandbox()
  const folder = temporaryFolder()
  onTestFinished(folder.remove)
  const args = [
    'check',
    '--config',
    writeConfig(folder.path, { ...sandbox.config, pathOverrides: { getOwnAvatar: '/elsewhere' } }),
  ]
  const { idToken } = await sandbox.tokens('client@pension.example')
  const { code, stdout } = await runCommand(args, { CLIENT_PORTAL_TOKEN: ` Bearer ${idToken}\n` })
  expect(stdout).toMatch(/^matches +getUserDetails +GET \/csp-accounts-api\/v1\/user-details$/m)
  expect(stdout).toMatch(/^missing +getOwnAvatar +GET \/elsewhere$/m)
  expect(code).toBe(1)
  expect(await runCommand(args, { CLIENT_PORTAL_TOKEN: '' })).toMatchObject({
    code: 1,
    stderr: 'Set CLIENT_PORTAL_TOKEN to the ID token of a signed-in user.\n',
  })
})
