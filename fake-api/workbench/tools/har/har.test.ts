import { Readable } from 'node:stream'
import { describe, expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { keptText } from '~workbench/testing/kept-text'
import { ownFake } from '~workbench/testing/own-fake'
import { ACCOUNTS, DETAILS, details, DOCUMENTS, entry, har, harText, HOST, list, REAL } from './testing/har-files'
import { readVisit } from './visit'

const fake = useFake()
const CLIENT = 'client@pension.example'

async function replay(entries, options, pages) {
  const sandbox = await fake.sandbox()
  const report = await sandbox.importHar(har(entries, pages), { keepRealData: true, ...options })
  const kept = async () => JSON.stringify(await fake.control.send('GET', `/sandboxes/${sandbox.id}/recording`))
  return { sandbox, report, kept, client: await sandbox.as(report.start.as) }
}

describe('a replay', () => {
  test('opens on what the user saw last, also after an export, and starts over in order', async () => {
    const [first, second] = [details({ userId: 'one' }), details({}, { status: '503' })]
    const { sandbox, client } = await replay([second, first])
    await sandbox.import(await sandbox.export({ keepRealData: true }))
    await client.get(DETAILS).expect(503)
    await sandbox.rewindRecording()
    await client.get(DETAILS).expect(200, { userId: 'one' })
    await client.get(DETAILS).expect(503)
    await client.get(DETAILS).expect(503)
    expect((await sandbox.journal())[0].replayedFrom).toBe('har')
  })

  test.each([
    ['missing', undefined],
    ['without its text', { mimeType: 'application/json' }],
    ['cut short', { text: '{"documentId":"d1","clie' }],
  ])("answers nobody's call with a reply whose request body is %s", async (_how, postData) => {
    const path = `${DOCUMENTS}/documents/get-document-details`
    const unread = entry(`POST ${path}`, { title: 'Of another account' })
    const { client, report } = await replay([details({}), { ...unread, request: { ...unread.request, postData } }])
    expect(report.skipped).toMatchObject([{ reason: expect.stringContaining("request's body"), count: 1 }])
    await client
      .post(path)
      .send({ documentId: 'req-101', clientId: 'acc-1001' })
      .expect(200, /req-101/)
  })

  test('lets the fake answer the rest, for an account and a user that it does not have', async () => {
    const { client, report } = await replay([details({ userId: 'real-user' }), list({ documents: [], total: 7 })])
    expect(report.standIns[REAL]).toBe('acc-1001')
    const documents = (query) => client.post(`${DOCUMENTS}/documents${query}`).send({ clientAccountId: REAL })
    await documents('?search=&startFrom=0').expect(200, { documents: [], total: 7 })
    expect((await documents('?search=report').expect(200)).body.documents.length).toBeGreaterThan(0)
    const account = await client.post(`${ACCOUNTS}/client-accounts/getClientAccount`).send({ clientAccountId: REAL })
    expect(account.body).toMatchObject({ id: REAL, name: 'Pensioenfonds Waterlinie' })
    await client.post(`${ACCOUNTS}/users/getAvatar`).send({ userId: 'real-user' }).expect(200)
  })

  test('knows a date by its distance from the day of the call', async () => {
    const { sandbox, client } = await replay([list({ documents: [], total: 7 }, {}, '?dateFrom=2024-02-29')])
    const yesterday = new Date(Date.parse((await sandbox.state()).now) - 86_400_000).toISOString().slice(0, 10)
    const { body } = await client.post(`${DOCUMENTS}/documents?dateFrom=${yesterday}`).send({ clientAccountId: REAL })
    expect(body.total).toBe(7)
  })

  test('is not for a page from another site', async () => {
    const { client } = await replay([details({ userId: 'one' })])
    await client.get(DETAILS).set('Origin', 'https://other.example').expect(403)
    await client.get(DETAILS).set('Origin', 'http://localhost:5173').expect(200, { userId: 'one' })
  })

  test("follows the file's config.json in units, paths and content types, and not in hosts", async () => {
    const config = {
      apiHost: HOST,
      units: { amounts: 'major', ratios: 'percent' },
      pathOverrides: { getUserDetails: '/v2/me' },
      contentTypes: { insight: 'article' },
    }
    const mix = '/csp-portfolio-api/v1/asset-mix/accounting?clientId=acc-1001'
    const [usual] = (await (await (await fake.sandbox()).as(CLIENT)).get(mix).expect(200)).body.report.holdings
    const { sandbox, client } = await replay([
      entry('GET https://portal.real.example/config.json', config),
      entry('GET /v2/me', { userId: 'me' }),
      entry(`GET ${ACCOUNTS}/content/entries?content_type=article`, { items: [], total: 7 }),
    ])
    await client.get(DETAILS).expect(200, { userId: 'me' })
    await client.get(`${ACCOUNTS}/content/entries?content_type=insight`).expect(200, { items: [], total: 7 })
    expect((await sandbox.state()).config).toMatchObject({ apiHost: sandbox.config.apiHost, units: config.units })
    const [holding] = (await client.get(mix)).body.report.holdings
    expect(holding.value).toBe(usual.value / 100)
    expect(holding.weight).toBeCloseTo(usual.weight * 100)
    await sandbox.clearRecording()
    expect((await client.get(mix)).body.report.holdings[0]).toEqual(usual)
  })

  test('shows no figure whose unit is not known', async () => {
    const mix = '/csp-portfolio-api/v1/asset-mix/accounting?clientId=acc-1001'
    const entries = [details({}), entry(`GET ${mix}`, { report: { total: 4.2 } })]
    const { sandbox, client, report } = await replay(entries)
    expect(report.skipped).toMatchObject([{ reason: expect.stringContaining('PUT /config'), count: 1 }])
    await sandbox.overrideConfig({ units: { amounts: 'major', ratios: 'percent' } })
    await sandbox.importHar(har(entries))
    await client.get(mix).expect(200, { report: { total: 4.2 } })
  })

  test('meets faults', async () => {
    const { sandbox, client } = await replay([details({ userId: 'a', email: 'b' })])
    await sandbox.addFault({ match: {}, effect: { kind: 'patch', operations: [{ op: 'remove', path: '/email' }] } })
    await client.get(DETAILS).expect(200, { userId: 'a' })
  })
})

test('no secret is kept, and a code that is none stays', async () => {
  const headers = [
    { name: 'Authorization', value: 'Bearer SECRET-opaque' },
    { name: 'Cookie', value: 'theme=dark; session=SECRET-cookie' },
  ]
  const reply = {
    code: 'KEEP',
    echo: 'SECRET-opaque',
    refreshToken: 'SECRET',
    jwt: 'eyJSECRET.SECRET.SECRET',
    quoted: JSON.stringify({ accessToken: 'SECRET' }),
    link: 'https://s3.real.example/a?X-Amz-Credential=SECRET&X-Amz-Security-Token=SECRET&X-Amz-Signature=SECRET',
  }
  const own = await ownFake()
  const sandbox = await own.control.sandbox('default')
  const report = await sandbox.importHar(
    har([
      details(reply, { headers }),
      list(reply, { headers, body: { password: 'SECRET' } }, '?access_token=SECRET'),
      entry('POST https://pool.real.example/?code=SECRET', reply, {
        headers: [{ name: 'X-Amz-Target', value: 'a.b' }],
      }),
    ]),
  )
  const replayed = await (await fetch(sandbox.config.apiHost + DETAILS)).json()
  expect(replayed).toMatchObject({ code: 'KEEP' })
  expect(((await keptText(own, sandbox)) + JSON.stringify(report)).match(/.{0,40}SECRET/)).toBeNull()
  expect(report.notice).toContain('personal data')
})

test('a misspelt option is refused, so that nobody takes the file for anonymised', async () => {
  await expect(replay([details({})], { anonymize: true })).rejects.toThrow('anonymize')
})

test('anonymising afterwards leaves nothing of the first import', async () => {
  const own = await ownFake()
  const sandbox = await own.control.createSandbox()
  const file = har([details({ givenName: 'Hendrikje' })])
  await sandbox.importHar(file)
  await (await fetch(sandbox.config.apiHost + DETAILS)).text()
  expect((await sandbox.journal())[0].reply.body).toContain('Hendrikje')
  await sandbox.importHar(file, { anonymise: true })
  expect((await keptText(own, sandbox)).includes('Hendrikje')).toBe(false)
})

describe('the start', () => {
  const report = (name, pause) => entry(`GET /csp-portfolio-api/v1/${name}?clientId=${REAL}`, {}, { pause })
  const loaded = (path) => [{ title: `https://portal.real.example${path}`, startedDateTime: '2024-03-01T09:00:00Z' }]
  const store = `/document-store/${REAL}?search=fee`
  const opened = { body: { documentId: 'd1', clientId: REAL }, pause: 5 }
  test.each([
    [store, () => [list({}), list({}, { pause: 5 })], loaded(store)],
    [
      `/document-store/d1/${REAL}`,
      () => [list({}), entry(`POST ${DOCUMENTS}/documents/get-document-details`, {}, opened)],
      loaded(store),
    ],
    [`/performance/${REAL}`, () => [list({}), report('performance', 5)], loaded('/login')],
    [
      `/performance/${REAL}`,
      () => [
        entry(`POST ${DOCUMENTS}/document-request-total`, {}),
        list({}),
        report('collateral'),
        report('performance'),
      ],
      [],
    ],
    [`/dashboard/${REAL}`, () => [list({}), report('performance'), report('collateral')], []],
  ])('is on %s', async (to, entries, pages) => {
    expect((await replay(entries(), {}, pages)).report.start).toEqual({ as: CLIENT, to })
  })

  test('is as a persona with the same rights', async () => {
    const { report } = await replay([details({ userId: 'u', isAdmin: true })])
    expect(report.start.as).toBe('admin@assetmanager.example')
  })
})

test('a wrong file is refused, and changes nothing', async () => {
  const { control } = await ownFake({ limits: { harBytes: 100_000 } })
  const sandbox = await control.createSandbox()
  await sandbox.importHar(har([details({})]))
  const whole = harText([details({}), details({})])
  for (const [contents, message] of [
    ['', 'it is empty'],
    ['%PDF-1.7', 'it is not a HAR file'],
    ['{"items":[]}', 'it is not a HAR file'],
    ['PK\x03\x04', 'it is a ZIP archive'],
    [whole.slice(0, -9), 'it is cut short'],
    [whole.replace('"status"', 'status'), 'it is damaged'],
    [`{"log":${'['.repeat(5000)}`, 'levels of nesting'],
    [harText([entry('GET https://other.example/', '')]), 'it has no call of the portal'],
    [harText([details('x'.repeat(120_000))]), 'too large'],
    [harText([details('x'.repeat(300_000))]), 'too large'],
  ])
    await expect(sandbox.importHar(new Blob([contents]))).rejects.toThrow(message)
  expect((await sandbox.state()).recording).toEqual({ har: 1, upstream: 0 })
})

test('other calls get their turn while a file is read, however fast it arrives', async () => {
  const chunks = harText([details({}), details({})]).match(/.{1,50}/g)
  let [turns, isRead] = [0, false]
  const otherCall = () => isRead || (turns++, setImmediate(otherCall))
  setImmediate(otherCall)
  await readVisit(Readable.from(chunks.map((chunk) => Buffer.from(chunk))), Infinity)
  isRead = true
  expect(turns).toBeGreaterThanOrEqual(chunks.length - 1)
})

test('the journal exports as a HAR without tokens, which imports again', async () => {
  const sandbox = await fake.sandbox()
  const client = await sandbox.as(CLIENT)
  const widgets = [`${ACCOUNTS}/client-accounts/getClientAccountWidgets`, { clientAccountId: 'acc-1001' }]
  const { text } = await client.post(widgets[0]).send(widgets[1])
  const file = await sandbox.exportHar()
  expect(await file.text()).not.toContain('eyJ')
  const { log } = JSON.parse(await file.text())
  expect(log).toMatchObject({
    version: '1.2',
    entries: [{ pageref: log.pages[0].id, timings: { send: 0 }, response: { status: 200, content: { text } } }],
  })
  const other = await fake.sandbox()
  expect((await other.importHar(file)).standIns).toEqual({})
  await other.anonymous.post(widgets[0]).send(widgets[1]).expect(200, text)
})
