import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { endpoints } from '~contract'
import { portalConfig } from '~contract/config'
import { useFake } from '~fake/testing/harness'
import { freePort } from '../servers/free-port'
import { runCommand, writeConfig } from '~scripts/testing/command-line'
import { temporaryFolder } from '~scripts/testing/serve'
import { checkHosts } from './check-hosts'
import { formatReport, hasPassed } from './report'

const fake = useFake()
const ADMIN = 'admin@assetmanager.example'

async function check(sandbox, { as = ADMIN, config = {}, account = 'acc-1001', ...options } = {}) {
  const { idToken } = await sandbox.tokens(as)
  const findings = await checkHosts(portalConfig.parse({ ...sandbox.config, ...config }), idToken, {
    account,
    ...options,
  })
  const having = (outcome) =>
    Object.fromEntries(findings.filter((one) => one.outcome === outcome).map((one) => [one.endpoint, one.details]))
  const about = (name) => findings.find(({ endpoint }) => endpoint === name)
  return { findings, having, about, passed: hasPassed(findings) }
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
  const findings = await checkHosts(portalConfig.parse(sandbox.config), idToken, {
    account: 'acc-1001',
    guessedReads: true,
  })
  expect(changes.get()).toBe(before)
  expect(findings.filter(({ outcome }) => outcome !== 'matches')).toMatchObject([
    {
      endpoint: 'getImageStatus',
      outcome: 'not tried',
      details: ['needs an uploaded file, and this command never writes'],
    },
    { endpoint: 'getFileStatus', outcome: 'not tried' },
  ])
  const called = [...new Set((await sandbox.journal()).map(({ endpoint }) => endpoint))].sort()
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
      'documents[]: left out (25 times)',
      'documents[]:',
      '  wanted, but absent: title',
      expect.stringMatching(/^ {2}got: documentId, type, .*, name$/),
      "  'title' is likely sent as 'name'. If so, mark it with sentAs('name', …)",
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

test('calls that are only guessed to be reads are sent only when asked for', async () => {
  const sandbox = await fake.sandbox()
  const { having } = await check(sandbox)
  const called = (await sandbox.journal()).map(({ endpoint }) => endpoint)
  for (const name of ['getExternalRole', 'listUserActions']) {
    expect(having('not tried')[name]).toEqual(['only guessed to change nothing; --guessed-reads sends it'])
    expect(called).not.toContain(name)
  }
})

test('one service is checked at its own host, which may be the only one that is up', async () => {
  const sandbox = await fake.sandbox()
  const config = { apiHost: `http://127.0.0.1:${await freePort()}`, hosts: { funds: sandbox.config.apiHost } }
  const { findings, passed } = await check(sandbox, { service: 'funds', config })
  expect(findings.map(({ path }) => path.split('/')[1])).toEqual(Array(8).fill('csp-funds-api'))
  expect(new Set(findings.map(({ verdict }) => verdict))).toEqual(new Set(['works']))
  expect(passed).toBe(true)
  const withoutAccount = await check(sandbox, { service: 'documents', account: null, as: 'client@pension.example' })
  expect(withoutAccount.about('getDocumentDetails').verdict).toBe('works')
})

test('a sparse host works with gaps, and passes', async () => {
  const { findings, about, passed } = await check(await fake.sandbox({ dialect: 'sparse' }))
  expect(about('getUserDetails')).toMatchObject({ outcome: 'differs', verdict: 'works, with gaps' })
  expect(about('getUserDetails').details.join()).toMatch(/absent: .*jobTitle.*got: .*given_name/)
  expect(formatReport(findings)).toMatch(/reading calls \(works: \d+; works, with gaps: \d+; not known: \d+\)/)
  expect(passed).toBe(true)
})

test('doubtful units, unknown widget codes and wrong content types are named, with the key to set', async () => {
  const sandbox = await fake.sandbox({ dialect: 'loose' })
  const loose = await check(sandbox, { config: { units: { amounts: 'minor', ratios: 'percent' } } })
  expect(loose.about('listMyFunds').details.join()).toMatch(
    /units.funds.amounts to 'major'.*units.funds.ratios to 'fraction'/,
  )
  expect(loose.about('listAccountWidgets').details.join()).toContain('Unknown widget codes: ESG_SCORES')

  await sandbox.setDialect('sparse')
  const sparse = await check(sandbox, { service: 'accounts', config: { contentTypes: { video: 'clip' } } })
  expect(sparse.about('listContentEntries').verdict).toBe('fails')
  expect(sparse.about('listContentEntries').details).toContain("That was with contentTypes.video as 'clip'")
})

test('envelopes, percentages, cents taken for euros and absent widget codes are pointed out', async () => {
  const sandbox = await fake.sandbox()
  const guessed = ['LDI_TOOL', 'INSIGHTS', 'VIDEO_CARD', 'EVENTS', 'IMPACT_BONDS']
  const apiHost = await alteredHost(sandbox, {
    getClientAccount: (account) => [200, { result: account }],
    'client-accounts': (accounts) => [200, { data: accounts }],
    getMyFunds: ({ data }) => [200, { data: data.map((fund) => ({ ...fund, ytd: 4.2 })) }],
    widgets: (all) => [200, all.filter(({ widgetCode }) => !guessed.includes(widgetCode))],
  })
  const units = { ...sandbox.config.units, funds: { amounts: 'major' } }
  const { about } = await check(sandbox, { config: { apiHost, units } })
  expect(about('getClientAccount').details.join()).toContain("enveloped('result', …)")
  expect(about('listOwnAccounts').details.join()).toContain("enveloped('data', …)")
  expect(about('listMyFunds').details.join()).toMatch(/units.funds.amounts to 'minor'.*units.funds.ratios to 'percent'/)
  expect(about('listAccountWidgets').details.join()).toContain(`came back: ${guessed.join(', ')}`)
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
