import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import yauzl from 'yauzl'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const API = '/csp-doc-management-api/v1'
const clientId = 'acc-1001'
const DAY = 86_400

const list = async (user, query) =>
  (await user.post(`${API}/documents`).query(query).send({ clientAccountId: clientId }).expect(200)).body.documents
const download = (user, documentIds) => user.post(`${API}/documents/download`).send({ clientId, documentIds })

test.each([
  [' UBERBLICK  q3 ', /^Überblick Rentenmärkte Q3/],
  ['s&p', /^S&P 500/],
  ['"cut–off time",', /^Change of cut-off time/],
  ['100%', /^Towards 100% renewable/],
])('a search for %s finds only that', async (search, title) => {
  const found = await list(await (await fake.sandbox()).as('client@pension.example'), { search })
  expect(found.length).toBeGreaterThan(0)
  for (const document of found) expect(document.title).toMatch(title)
})

test('a date range includes both of its days', async () => {
  const client = await (await fake.sandbox()).as('client@pension.example')
  const [{ publicationDate }] = await list(client, { search: 'house view' })
  const found = await list(client, { dateFrom: publicationDate, dateTo: publicationDate })
  expect(new Set(found.map((document) => document.publicationDate))).toEqual(new Set([publicationDate]))
})

test('a client gets a document only from its publication to its expiry; staff always do', async () => {
  const sandbox = await fake.sandbox()
  const statuses = async (email) => {
    const user = await sandbox.as(email)
    return [(await download(user, ['doc-902'])).status, (await download(user, ['doc-903'])).status]
  }
  expect(await statuses('client@pension.example')).toEqual([404, 404])
  expect(await statuses('contributor@assetmanager.example')).toEqual([200, 200])
  await sandbox.advanceClock(14 * DAY)
  expect(await statuses('client@pension.example')).toEqual([200, 404])
})

test("an account's list follows each change of a document's type, dates or recipient", async () => {
  const sandbox = await fake.sandbox()
  const client = await sandbox.as('client@pension.example')
  const listed = async () => (await list(client, { dateTo: '1999-12-31' })).map(({ documentId }) => documentId)
  const { ids } = await sandbox.changeData([{ create: 'document', values: { accountId: 'acc-1003' } }])
  const [{ documentId: id }] = await list(client, { search: 'house view' })
  const change = (set, documentId = id) => sandbox.changeData([{ update: 'documents', where: { id: documentId }, set }])

  await change({ publicationDate: '1999-01-01' })
  expect(await listed()).toEqual([id])
  await change({ expirationDate: '1999-02-01' })
  expect(await listed()).toEqual([])
  await change({ expirationDate: null, type: 'KYC_TEMPLATE' })
  expect(await listed()).toEqual([])

  await change({ publicationDate: '1999-01-01' }, ids[0])
  await sandbox.changeData([
    { update: 'document_recipients', where: { accountId: clientId, documentId: id }, set: { documentId: ids[0] } },
  ])
  expect(await listed()).toEqual(ids)
})

test('the financial role gets financial categories, whatever role it claims', async () => {
  const financial = await (await fake.sandbox()).as('financial@pension.example')
  const found = await list(financial, { externalRole: 'General', maxItems: 200 })
  expect(new Set(found.map(({ categories }) => categories[0].categoryName))).toEqual(
    new Set(['Investment reports', 'Statements', 'Invoices']),
  )
  await download(financial, ['doc-901']).expect(404)
})

test('a ZIP keeps accents, numbers duplicates and leaves out what is not submitted', async () => {
  const client = await (await fake.sandbox()).as('client@pension.example')
  await download(client, ['req-101', 'req-104']).expect(400, { message: 'No document ids in request' })
  const files = [await client.upload('Überblick.pdf'), await client.upload('ÜBERBLICK.pdf')]
  await client.post(`${API}/documents/req-101`).send({ clientId, files }).expect(200)
  const response = await fetch((await download(client, ['req-101', 'req-104', 'req-105', 'req-105'])).body.url)
  const zip = await promisify(yauzl.fromBuffer)(Buffer.from(await response.arrayBuffer()))
  const names = []
  await new Promise((resolve) => zip.on('entry', ({ fileName }) => names.push(fileName)).on('end', resolve))
  expect(names).toEqual(['Überblick.pdf', 'ÜBERBLICK (2).pdf', 'Articles of association.pdf'])
})

test("a file comes only through its own document, and a seeded workbook holds its series' text", async () => {
  const client = await (await fake.sandbox()).as('client@pension.example')
  await client
    .post(`${API}/files/download?clientId=${clientId}`)
    .send({ documentId: 'req-105', fileId: 'file-205' })
    .expect(404)
  const [{ documentId, title }] = await list(client, { search: 'holdings statement' })
  const response = await fetch((await download(client, [documentId])).body.url)
  const { readSheet } = await import('read-excel-file/node')
  expect((await readSheet(Buffer.from(await response.arrayBuffer()))).flat()).toEqual(
    expect.arrayContaining([title, 'Positions against the custodian']),
  )
})
