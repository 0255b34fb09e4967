import { buffer } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { readZip } from '~fake/storage/read-zip'
import { useFake } from '~fake/testing/harness'
import { exportedText } from '~workbench/testing/kept-text'
import { agentFor, CLIENT, DOCUMENTS, ownFake, temporaryFolder } from '~workbench/testing/own-fake'
import { Upstreams } from '~workbench/traffic/upstreams/upstreams'
import { entry, har } from '../har/testing/har-files'
import { zipOf } from '../scenarios/upload-files'

const fake = useFake()
const ADMIN = 'admin@assetmanager.example'
const DETAILS = '/csp-accounts-api/v1/user-details'
const ACCOUNT = { clientAccountId: '0015g00000XyZ' }
const TITLE = 'KYC OOSTERBAAN passport'
const REAL = /quirine|oosterb|0015g00000XyZ|real\.(nl|example)|5551 2345|31655512345|approvedBy|SECRET-/i

const USER = { userId: 'u-77123', username: 'qoosterbaan2', givenName: 'Quirine', familyName: 'Oosterbaan' }
const DOCUMENT = {
  documentId: 'd-88123',
  title: TITLE,
  type: 'DOCUMENT',
  publicationDate: '2024-02-01',
  fileName: 'QuirineOosterbaan_passport.pdf',
  clientComment: 'Ring 06 5551 2345, or q.oosterbaan%40real.nl',
  approvedBy: { 'q.oosterbaan@real.nl': 31655512345 },
  ...{ sessionId: 'SECRET-1', passwordHash: 'SECRET-2', jwt: 'SECRET-3', header: 'Bearer SECRET-4' },
  quoted: JSON.stringify({ link: 'https://s3.real.example/a?key=SECRET-5' }),
}
const visit = () =>
  har(
    [
      entry('GET https://cdn.real.example/quirine.png', ''),
      entry(`GET ${DETAILS}`, USER),
      entry(`POST ${DOCUMENTS}/documents?search=oosterbaan`, { documents: [DOCUMENT], total: 1 }, { body: ACCOUNT }),
    ],
    [{ title: `https://portal.real.example/document-store/${ACCOUNT.clientAccountId}?search=oosterbaan&tab=all` }],
  )

async function replayed(options) {
  const sandbox = await fake.sandbox()
  const report = await sandbox.importHar(visit(), options)
  return { sandbox, report, client: await sandbox.as(CLIENT) }
}

const search = (client, text, account = ACCOUNT) => client.post(`${DOCUMENTS}/documents?search=${text}`).send(account)

function expectNothingReal(text) {
  const index = text.search(REAL)
  expect(index < 0 ? '' : text.slice(Math.max(0, index - 200), index + 50)).toBe('')
}

async function saveTitle(sandbox) {
  const request = {
    clientId: ACCOUNT.clientAccountId,
    title: `${TITLE} again`,
    descriptionWhatAndHow: 'Sign it.',
    sendNotifications: true,
  }
  await (await agentFor(sandbox, ADMIN)).post(`${DOCUMENTS}/upload/document-request`).send(request).expect(200)
}

test.each([false, true])('with anonymise %s, a masked file has nothing real and opens alike', async (anonymise) => {
  const { sandbox, report, client } = await replayed({ anonymise })
  if (!anonymise) await search(client, 'oosterbaan').expect(200, /QuirineOosterbaan/)
  expectNothingReal((await exportedText(sandbox)) + JSON.stringify(report))

  const copy = await fake.control.importSandbox(await sandbox.export())
  const { place, hasRealData } = await copy.state()
  const [, clientAccountId, word] = /^\/document-store\/(\w{13})\?search=([a-z]{10})&tab=all$/.exec(place.to)
  const reader = await agentFor(copy, place.as)
  const { documents, total } = (await search(reader, word, { clientAccountId })).body
  const { givenName, familyName } = (await reader.get(DETAILS)).body
  expect([total, hasRealData, familyName.toLowerCase()]).toEqual([1, false, word])
  expect(documents[0]).toMatchObject({ type: 'DOCUMENT', publicationDate: '2024-02-01' })
  expect(documents[0].fileName).toMatch(new RegExp(`^${givenName}${familyName}_[a-z]{8}\\.pdf$`))
  await search(reader, 'report', { clientAccountId }).expect(200, /report/i)
})

test('keepRealData is the way out, and what is made of such a file is masked again', async () => {
  const { sandbox, report, client } = await replayed({ keepRealData: true })
  await search(client, 'oosterbaan')
  expect(report.standIns).toHaveProperty(ACCOUNT.clientAccountId)
  expect(await (await sandbox.exportHar({ keepRealData: true })).text()).toContain(TITLE)
  const copy = await fake.control.importSandbox(await sandbox.export({ keepRealData: true }))
  await search(await agentFor(copy), 'oosterbaan').expect(200, /QuirineOosterbaan/)
  expectNothingReal(await exportedText(copy))
})

test('a file of 0.2.0 opens with its real replies, which are masked from then on', async () => {
  const { sandbox } = await replayed()
  const entries = {}
  for await (const part of readZip(Buffer.from(await (await sandbox.export({ keepRealData: true })).arrayBuffer())))
    entries[part.name] = await buffer(await part.open())
  const { setup, ...manifest } = JSON.parse(entries['manifest.json'])
  const old = { ...manifest, version: 2, setup: { ...setup, hasRealData: undefined } }
  const copy = await fake.control.importSandbox(
    new Blob([await zipOf({ ...entries, 'manifest.json': Buffer.from(JSON.stringify(old)) })]),
  )
  await search(await agentFor(copy), 'oosterbaan').expect(200, /QuirineOosterbaan/)
  expectNothingReal(await exportedText(copy))
})

test('rules, searches and failures that repeat real data are masked, also once the replies are removed', async () => {
  const { sandbox, client } = await replayed()
  const { text } = await search(client, 'oosterbaan')
  await search(client, 'oosterb').expect(200, { documents: [], total: 0 })
  const match = { endpoint: 'listDocuments', query: { search: 'oosterbaan' }, body: ACCOUNT }
  await sandbox.addFault({ match, effect: { kind: 'reply', body: text }, times: 1 })
  await search(client, 'oosterbaan')
  for (const effect of [
    { kind: 'reply', body: text.slice(0, -9), headers: { 'X-Name': 'Quirine' } },
    { kind: 'status', status: 409, message: `${TITLE} exists` },
    { kind: 'patch', operations: [{ op: 'add', path: '/documents/0/approvedBy', value: DOCUMENT }] },
    { kind: 'reply', body: { message: 'Unchanged wording' } },
  ])
    await sandbox.addFault({ match, effect })
  await sandbox.clearRecording()
  await sandbox.checkpoint('Rules')
  await sandbox.restore('Rules')

  for (const source of [sandbox, await sandbox.fork('Rules')]) expectNothingReal(await exportedText(source))
  const { faults } = await (await fake.control.importSandbox(await sandbox.export())).state()
  expect(faults.at(-1).effect.body).toEqual({ message: 'Unchanged wording' })
})

test('what an open tab sends again after a reset is masked, and other words are free again', async () => {
  const { sandbox } = await replayed()
  await sandbox.reset()
  await sandbox.reset()
  const client = await sandbox.as(CLIENT)
  await search(client, 'oosterbaan')
  await search(client, 'passport', { clientAccountId: 'acc-1001' })
  const text = await exportedText(sandbox)
  expectNothingReal(text)
  expect(text).toContain('search=passport')
})

test('a masked file has no hash of a call, against which a name could be tried', async () => {
  const { sandbox, client } = await replayed()
  await sandbox.setNetwork({ latencyMs: [1, 1] })
  await search(client, 'oosterbaan')
  const [, hash] = /"networkCounts": \{\s+"(\w+)"/.exec(await exportedText(sandbox, { keepRealData: true }))
  expect((await exportedText(sandbox)).includes(hash)).toBe(false)
})

test('a fault that has fired is armed again with its reply masked', async () => {
  const { sandbox, client } = await replayed()
  const effect = { kind: 'reply', body: (await search(client, 'oosterbaan')).text }
  await sandbox.addFault({ match: { endpoint: 'listDocuments' }, effect, times: 1 })
  await search(client, 'oosterbaan')
  const copy = await fake.control.importSandbox(await sandbox.export({ rearm: true }))
  expect((await copy.state()).faults).toHaveLength(1)
  expectNothingReal(await exportedText(copy, { keepRealData: true }))
})

describe('what was saved in the fake', () => {
  test('is masked in the database, the mail and later replies, and the seeds stay', async () => {
    const { sandbox, client } = await replayed()
    await saveTitle(sandbox)
    const user = await sandbox.create.user({ email: 'quirine@real.nl', givenName: 'Quirine' })
    await sandbox.changeData([{ insert: 'categories', values: { id: 'cat-gone', categoryName: 'Oosterbaan' } }])
    await sandbox.changeData([{ delete: 'categories', where: { id: 'cat-gone' } }])
    await search(client, 'again').expect(200, /OOSTERBAAN/)
    expect(JSON.stringify(await sandbox.mail())).toContain(TITLE)
    expectNothingReal(await exportedText(sandbox))

    const copy = await fake.control.importSandbox(await sandbox.export({ as: user.email }))
    await copy.tokens((await copy.state()).place.as)
    const own = { clientAccountId: 'acc-1001' }
    await search(await agentFor(copy), 'again', own).expect(200, /"[A-Z]{3} [A-Z]{10} [a-z]{8} again"/)
    const kyc = async (source) => (await source.rows('documents', { type: 'KYC_TEMPLATE' })).rows
    expect(await kyc(copy)).not.toEqual([])
    expect(await kyc(copy)).toEqual(await kyc(sandbox))
  })

  test('is masked after a restart too, when nothing else is left of the file', async () => {
    const dataDir = temporaryFolder()
    const first = await ownFake({ dataDir })
    const sandbox = await first.control.sandbox('default')
    await sandbox.importHar(visit())
    await saveTitle(sandbox)
    await first.stop()

    const { control } = await ownFake({ dataDir })
    const again = await control.sandbox('default')
    await search(await agentFor(again), 'oosterbaan', { clientAccountId: 'acc-1001' }).expect(200, /OOSTERBAAN/)
    expectNothingReal(await exportedText(again))
    const copy = await control.importSandbox(await again.export())
    await search(await agentFor(copy), 'report', { clientAccountId: 'acc-1001' }).expect(200, /report/i)
  })
})

test("a recorded scenario keeps the portal's words and masks the host's, also after a reset", async () => {
  const { sandbox } = await replayed()
  await sandbox.record()
  for (const step of [
    { click: 'Add a KYC document' },
    { fill: 'Search', with: 'oosterb' },
    { click: `Download ${TITLE}`, row: 'Quirine' },
    { see: 'Submitted by Quirine' },
    { downloaded: DOCUMENT.fileName },
  ])
    await sandbox.operations.call('addRecordedStep', step)
  await sandbox.addFault({ match: { endpoint: 'getUserDetails' }, effect: { kind: 'reply', body: USER } })
  await sandbox.create.document({ accountId: 'acc-1001', title: TITLE })
  await sandbox.reset()

  const scenario = await sandbox.recordedScenario()
  expectNothingReal(scenario)
  expect(scenario).toMatch(
    /are masked[^]*persona: client@pension.example[^]*click: Add a KYC document\s+- fill: Search/,
  )
  expect(await sandbox.recordedScenario({ keepRealData: true })).toContain('see: Submitted by Quirine')
})

test("an upstream's replies and refusals are masked, whether kept or not, and open offline", async () => {
  const staging = await fake.sandbox()
  const reply = { documents: [{ ...DOCUMENT, clientId: ACCOUNT.clientAccountId }], total: 1 }
  await staging.addFault({ match: {}, effect: { kind: 'status', status: 403, message: 'Not Quirine' }, times: 1 })
  await staging.addFault({ match: {}, effect: { kind: 'reply', body: reply } })
  const accounts = { 'acc-1001': ACCOUNT.clientAccountId }
  const { control } = await ownFake({
    upstreams: new Upstreams({ hosts: { documents: staging.config.apiHost }, accounts }),
  })
  const sandbox = await control.createSandbox()
  const list = async (source) => search(await agentFor(source), '', { clientAccountId: 'acc-1001' })
  expect((await list(sandbox)).text).toContain('Not Quirine')
  expect((await list(sandbox)).text).toContain(TITLE)
  expectNothingReal(await exportedText(sandbox))

  await sandbox.keepUpstreamReplies()
  expectNothingReal(await exportedText(sandbox))
  const { body } = await list(await fake.control.importSandbox(await sandbox.export()))
  expect(body.documents).toMatchObject([{ clientId: 'acc-1001', title: expect.stringMatching(/^\w{3} \w{10} \w{8}$/) }])
})
