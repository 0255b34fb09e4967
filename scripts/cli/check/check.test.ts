import { expect, test } from 'vitest'
import { endpoints } from '~contract'
import { useFake } from '~fake/testing/harness'
import { freePort } from '../servers/free-port'
import { alteredHost, check, hostInFront } from './testing/hosts'

const fake = useFake()

test('against the healthy fake every reading call matches, and nothing is written', async () => {
  const sandbox = await fake.sandbox()
  const changes = sandbox.db().$client.prepare('select total_changes()').pluck()
  const { idToken: token } = await sandbox.tokens('admin@assetmanager.example')
  const before = changes.get()
  const { having } = await check(sandbox, { token, guessedReads: true })
  expect(changes.get()).toBe(before)
  expect(having('not tried').getFileStatus).toEqual(['it writes, or needs a write; --writes tries it'])
  const called = [...new Set((await sandbox.journal()).map(({ endpoint }) => endpoint))].sort()
  const reading = endpoints.filter(({ reads, access }) => reads && access.kind !== 'uploader')
  expect(called).toEqual(reading.map(({ name }) => name).sort())
  expect(Object.keys(having('matches')).sort()).toEqual(called)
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
  expect(findings.map(({ path }) => path.split('/')[1])).toEqual(Array(11).fill('csp-funds-api'))
  expect(findings.filter(({ verdict }) => verdict === 'works')).toHaveLength(8)
  expect(passed).toBe(true)
  const withoutAccount = await check(sandbox, { service: 'documents', account: null, as: 'client@pension.example' })
  expect(withoutAccount.about('getDocumentDetails').verdict).toBe('works')
})

test('a host that is down fails, and an expired token is named as the cause', async () => {
  const sandbox = await fake.sandbox()
  const { having } = await check(sandbox, { config: { apiHost: `http://127.0.0.1:${await freePort()}` } })
  expect(having('failed').getUserDetails[0]).toMatch(/^no reply: connect ECONNREFUSED/)
  const { idToken: token } = await sandbox.tokens('admin@assetmanager.example')
  await sandbox.advanceClock(3601)
  await expect(check(sandbox, { token })).rejects.toThrow(
    'Every call was refused (401 The incoming token has expired).',
  )
})

test('a refusal fails only where the portal would offer the user that call', async () => {
  const sandbox = await fake.sandbox()
  await sandbox.addFault({ match: { endpoint: 'getPerformance' }, effect: { kind: 'status', status: 403 } })
  const { about, passed } = await check(sandbox, { service: 'portfolio', as: 'financial@pension.example' })
  expect(about('getPerformance')).toMatchObject({ outcome: 'refused', verdict: 'fails' })
  expect(about('getLiabilityHedge')).toMatchObject({ outcome: 'refused', verdict: 'not known' })
  expect(passed).toBe(false)
})

test('an account that the hosts do not know is refused, rather than passed on the calls that need none', async () =>
  expect(check(await fake.sandbox(), { account: 'acc-9999', service: 'funds' })).rejects.toThrow(
    'refuse getClientAccountWidgets for --account acc-9999',
  ))

test('errors without a CORS header are gaps, also where no call happened to be refused', async () => {
  const sandbox = await fake.sandbox()
  const onReply = ({ status, headers }) => status >= 400 && delete headers['access-control-allow-origin']
  const config = { apiHost: await hostInFront(sandbox, { onReply }) }
  const { about } = await check(sandbox, { service: 'accounts', as: 'client@pension.example', config })
  const hidden = (status) => expect.stringMatching(`^its ${status} has no Access-Control-Allow-Origin`)
  expect(about('getUserDetails')).toMatchObject({ verdict: 'works, with gaps', gaps: [hidden(401)] })
  expect(about('listUsers')).toMatchObject({ verdict: 'not known', gaps: ['refused', hidden(403)] })
})

test('what the contract has already is not advised as an envelope', async () => {
  const sandbox = await fake.sandbox()
  const portfolioHost = await alteredHost(sandbox, {
    ldi: ({ report }) => [200, { report: { ...report, currency: '?' } }],
  })
  const { about } = await check(sandbox, { service: 'portfolio', config: { portfolioHost } })
  expect(about('getLiabilityHedge').verdict).toBe('fails')
  expect(about('getLiabilityHedge').details.join()).not.toContain('enveloped')
})

test.each([
  [
    'exact',
    /units.funds.amounts: likely 'minor'.*units.funds.ratios: likely 'fraction'.*Its price is [A-Z]{3} [\d.]+ if 'minor'/s,
  ],
  ['loose', /units.funds.amounts: 'major', since amounts have decimals/],
])('without units it runs all the same, and helps to choose those of the %s dialect', async (dialect, advice) => {
  const { run, having } = await check(await fake.sandbox({ dialect }), {
    service: 'funds',
    config: { units: undefined },
  })
  expect(run.sections.units.join('\n')).toMatch(advice)
  expect(having('differs')).toEqual({})
})
