import { once } from 'node:events'
import { createServer } from 'node:http'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { api } from '~contract'
import { useFake } from '~fake/testing/harness'
import { keptText } from '~workbench/testing/kept-text'
import { agentFor, DOCUMENTS, ownFake } from '~workbench/testing/own-fake'
import { Upstreams } from './upstreams'

const staging = useFake()
const TOKEN = 'opaque/upstream+token='
const PENSION = { clientAccountId: 'acc-1001' }

async function local(options) {
  const own = await ownFake({ upstreams: new Upstreams({ token: TOKEN, ...options }) })
  const sandbox = await own.control.createSandbox()
  const client = await agentFor(sandbox)
  return { ...own, sandbox, client, list: () => client.post(`${DOCUMENTS}/documents`).send(PENSION) }
}

async function host(answer) {
  const requests = []
  const server = createServer((request, response) => (requests.push(request), answer(response, request)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => server.close().closeAllConnections()
  onTestFinished(close)
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close, server }
}

test('a service comes from a loose host, with its token and account, and can be kept', async () => {
  const real = await staging.sandbox({ dialect: 'loose' })
  const { idToken } = await real.tokens('outsider@fondo.example')
  const outsider = await real.as('outsider@fondo.example')
  const [{ id }] = (await outsider.get('/csp-accounts-api/v1/client-accounts')).body
  const expected = (await outsider.post(`${DOCUMENTS}/documents`).send({ clientAccountId: id })).text
  const hosts = { Documents: `${real.config.apiHost}/`, getClientAccount: real.config.apiHost }
  const { sandbox, client, list } = await local({ hosts, token: idToken, accounts: { 'acc-1001': id } })

  const { text } = await list().expect(200)
  expect(text).toBe(expected.replaceAll(`"${id}"`, '"acc-1001"'))
  const [call] = await sandbox.journal()
  expect(call).toMatchObject({ upstream: 'documents', departures: { isUsable: true } })
  expect(call.departures.harmless).toContain('_version: not in the contract')
  const account = await client.post('/csp-accounts-api/v1/client-accounts/getClientAccount').send(PENSION)
  expect(account.body.id).toBe('acc-1001')
  expect((await client.get('/csp-accounts-api/v1/user-details')).body.email).toBe('client@pension.example')

  await sandbox.addFault({
    match: {},
    effect: { kind: 'patch', operations: [{ op: 'add', path: '/total', value: -1 }] },
    times: 1,
  })
  expect((await list()).body.total).toBe(-1)

  await sandbox.keepUpstreamReplies()
  await real.addFault({ match: {}, effect: { kind: 'drop' } })
  await list().expect(200, text)
  const offline = await staging.sandbox()
  await offline.import(await sandbox.export({ keepRealData: true }))
  expect((await offline.state()).upstreams).toEqual([])
  await (await offline.as('client@pension.example')).post(`${DOCUMENTS}/documents`).send(PENSION).expect(200, text)
})

test('only the portal of a user with the account reaches it, and writes only if allowed', async () => {
  const { url, requests } = await host((response) => response.end('[]'))
  const options = { hosts: { documents: url }, accounts: { 'acc-1001': 'real' } }
  const write = ({ client }) => client.post(`${DOCUMENTS}/generate-links`).send({ numberOfUploads: 1 })
  const readOnly = await local(options)
  await write(readOnly).expect(403, /--upstream-writes/)
  await readOnly.list().set('Authorization', 'none').expect(401)
  await readOnly.list().set('Origin', 'https://other.example').expect(403)
  const outsider = await agentFor(readOnly.sandbox, 'outsider@fondo.example')
  await outsider.post(`${DOCUMENTS}/documents`).send(PENSION).expect(403)
  await expect(readOnly.control.createSandbox({ upstreams: { funds: url } })).rejects.toThrow('upstreams')
  expect(requests).toEqual([])

  await write(await local({ ...options, writes: true }))
    .set('Cookie', 'a=b')
    .expect(200, [])
  expect(requests[0].headers.authorization).toBe(TOKEN)
  expect(requests[0].headers.cookie).toBeUndefined()
})

test('a call that is only guessed to read needs --upstream-writes', async () => {
  const { url, requests } = await host((response) => response.end('{}'))
  for (const [writes, status, sent] of [
    [false, 403, 0],
    [true, 200, 2],
  ]) {
    const { sandbox } = await local({ hosts: { accounts: url }, writes })
    const admin = await agentFor(sandbox, 'admin@assetmanager.example')
    for (const path of ['user-actions', 'external-user-role'])
      await admin
        .post(`/management/csp-accounts-api/v1/${path}`)
        .send({ ...PENSION, userId: 'u' })
        .expect(status)
    expect(requests).toHaveLength(sent)
  }
})

test('a harmful guess is offered and sent only if the configuration of the upstream lists it', async () => {
  const { url, requests } = await host((response) => response.end('{}'))
  const options = { hosts: { documents: url }, writes: true }
  const answer = ({ client }, type) =>
    client.post(`${DOCUMENTS}/documents/req-101?type=${type}`).send({ clientId: 'acc-1001' })
  const unknown = await local(options)
  expect(unknown.sandbox.config.extensions).toEqual(['resendInvitation'])
  await answer(unknown, 'draft').expect(403, /not known to have 'drafts'/)
  await answer(unknown, 'submit').expect(200)
  await answer(await local({ ...options, config: { extensions: ['drafts'] } }), 'draft').expect(200)
  expect(requests.map(({ url }) => url.split('?')[1])).toEqual(['type=submit', 'type=draft'])
})

test("the upstream's own configuration gives its paths, content types and units", async () => {
  const { url, requests } = await host((response) => response.end('{}'))
  const config = {
    units: { amounts: 'major' },
    pathOverrides: { getFundDetails: '/v2/fund/{id}' },
    contentTypes: { insight: 'article' },
  }
  const { sandbox, client } = await local({ hosts: { accounts: `${url}/stage`, funds: url }, config })
  await client.get('/csp-accounts-api/v1/content/entries?content_type=insight').expect(200)
  await client.post(api.getFundDetails.path.replace('{id}', 'a%20b')).send(PENSION).expect(200)
  expect(requests.map((request) => request.url)).toEqual([
    '/stage/csp-accounts-api/v1/content/entries?content_type=article',
    '/v2/fund/a%20b',
  ])
  expect(sandbox.config.units.amounts).toBe('major')
})

test('each failure says what it is, and the token goes nowhere else', async () => {
  const elsewhere = await host((response) => response.end('{}'))
  let answer
  const upstream = await host((response) => answer(response))
  const { sandbox, list, ...own } = await local({ hosts: { documents: upstream.url }, timeoutMs: 1000 })
  const echo = JSON.stringify({ message: `Bad ${TOKEN} ${encodeURIComponent(TOKEN)}` })
  for (const [how, status, message] of [
    [(response) => response.writeHead(200, { 'Set-Cookie': `t=${TOKEN}` }).end(echo), 200, /Bad REDACTED REDACTED/],
    [(response) => response.writeHead(401).end(echo), 502, /refused the token \(401: Bad REDACTED REDACTED\)/],
    [(response) => response.writeHead(403).end(), 403, /refused the token or the account/],
    [(response) => response.writeHead(307, { Location: elsewhere.url }).end(), 502, /a redirect \(307\)/],
    [(response) => response.write('{'), 504, /did not answer in time/],
    [() => {}, 504, /did not answer in time/],
  ]) {
    answer = how
    await list().expect(status, message)
  }
  upstream.close()
  await list().expect(502, /The upstream documents \(127.0.0.1:\d+\) cannot be reached/)
  expect(elsewhere.requests).toEqual([])
  const state = await sandbox.keepUpstreamReplies()
  expect(state.upstreams[0].problem).toContain('cannot be reached')
  expect((await keptText(own, sandbox)).includes(TOKEN)).toBe(false)
})

test('a compressed reply is unpacked, up to the limit', async () => {
  let answer
  const { url } = await host((response) => response.writeHead(200, { 'Content-Encoding': answer[0] }).end(answer[1]))
  const { list } = await local({ hosts: { documents: url } })
  for (answer of [
    ['gzip', gzipSync('{"total":7}')],
    ['br', brotliCompressSync('{"total":7}')],
  ])
    await list().expect(200, '{"total":7}')
  answer = ['gzip', gzipSync(Buffer.alloc(11 * 1024 ** 2))]
  await list().expect(502, /sent more than 10 MB/)
})

test("a call goes through the company's proxy unless NO_PROXY spares its host, and says who sends it", async () => {
  onTestFinished(() => vi.unstubAllEnvs())
  const [direct, spared] = [await host((response) => response.end('{}')), await host((response) => response.end('{}'))]
  const proxy = await host((response) => response.end('{"total":7}'))
  const tunnels = []
  proxy.server.on('connect', ({ url }, socket) => (tunnels.push(url), socket.end('HTTP/1.1 407 Who\r\n\r\n')))
  for (const name of ['http_proxy', 'https_proxy', 'HTTPS_PROXY', 'no_proxy']) vi.stubEnv(name, undefined)
  vi.stubEnv('HTTP_PROXY', proxy.url)
  vi.stubEnv('NO_PROXY', new URL(spared.url).host)
  const hosts = { documents: direct.url, getUserDetails: spared.url, accounts: direct.url.replace('http', 'https') }
  const { client, list } = await local({ hosts })

  await list().expect(200, '{"total":7}')
  await client.get('/csp-accounts-api/v1/user-details').expect(200, '{}')
  await client.get('/csp-accounts-api/v1/client-accounts').expect(502, /cannot be reached .*407/)
  expect(proxy.requests.map(({ url }) => url)).toEqual([`${direct.url}${DOCUMENTS}/documents`])
  expect([direct.requests, tunnels]).toEqual([[], [new URL(direct.url).host]])
  expect(spared.requests[0].headers['user-agent']).toMatch(/^client-portal-workbench\/\d/)
})

test.each([
  [{ document: 'http://127.0.0.1' }, "Did you mean 'documents'"],
  [{ portfolio: 'http://127.0.0.1' }, /portfolio: .*units .* --upstream-config/],
  [{ documents: 'staging.example' }, 'Expected an address'],
  [{ documents: 'https://me:hunter2@staging.example' }, /^(?!.*hunter2).*without a password/],
])('the hosts %o are refused', (hosts, message) => {
  expect(() => new Upstreams({ hosts })).toThrow(message)
})
