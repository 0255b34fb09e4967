import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const API = '/csp-doc-management-api/v1'
const clientId = 'acc-1001'
const METADATA = { title: 'Deed', descriptionWhatAndHow: 'A scan', descriptionWhy: 'For the audit', isUrgent: true }

async function world() {
  const sandbox = await fake.sandbox()
  const [admin, client] = await Promise.all(['admin@assetmanager.example', 'client@pension.example'].map(sandbox.as))
  const details = async (documentId, agent = client) =>
    (await agent.post(`${API}/documents/get-document-details`).send({ documentId, clientId }).expect(200)).body
  return { sandbox, admin, client, details }
}

test('a document needs no recipients type beside its portalAccountId', async () => {
  const { admin, details } = await world()
  const document = { title: 'Report', portalAccountId: clientId, file: await admin.upload('NLWAT001 report.pdf') }
  const { body } = await admin.post(`${API}/upload/single-document`).send(document).expect(200)
  expect(await details(body.documentId)).toMatchObject({ recipientsType: 'CLIENT_SPECIFIC', clientId })
})

test("a bulk request takes one request's metadata in its body, but not beside a list", async () => {
  const { admin, details } = await world()
  const send = (body) => admin.post(`${API}/upload/bulk-document-request`).send({ clientIds: [clientId], ...body })
  await send({ ...METADATA, requests: [METADATA] }).expect(400, /either requests/)
  await send({ title: 'Deed' }).expect(400, /body.descriptionWhatAndHow/)
  const { body } = await send(METADATA).expect(200)
  expect(await details(body.documentIds[0])).toMatchObject(METADATA)
})

test("a client's own submission keeps its metadata, and can be sent without mail", async () => {
  const { sandbox, client, details } = await world()
  const before = await sandbox.mail()
  const { body } = await client
    .post(`${API}/upload/client-document-request`)
    .send({ ...METADATA, clientId, files: [await client.upload('deed.pdf')], sendNotifications: false })
    .expect(200)
  expect(await details(body.documentId)).toMatchObject({ ...METADATA, state: 'CLIENT_SUBMITTED' })
  expect(await sandbox.mail()).toEqual(before)
})

test('a misnamed account is refused, rather than read as every account', async () => {
  const { admin, client, details } = await world()
  const template = { ...METADATA, clientId, files: [await admin.upload('form.pdf')] }
  for (const [path, body, field] of [
    ['/documents/delete-documents', { clientAccountId: 'acc-1005', documentIds: ['doc-10001'] }, 'body.clientId'],
    ['/documents', { clientId }, 'body.clientAccountId'],
    [`/documents?clientAccountId=${clientId}`, {}, 'body.clientAccountId'],
    ['/upload/kyc-template', template, 'query.clientId'],
  ])
    await admin
      .post(API + path)
      .send(body)
      .expect(400, { message: `This call takes its account as ${field}` })
  expect(await details('doc-10001')).toMatchObject({ type: 'DOCUMENT' })
  await client.post(`${API}/documents`).expect(403, { message: 'Name your account in body.clientAccountId' })
})

test("the financial role does not see a document's other categories", async () => {
  const { sandbox, admin, client, details } = await world()
  const financial = await sandbox.as('financial@pension.example')
  const file = await admin.upload('note.pdf')
  const { body } = await admin
    .post(`${API}/upload/single-document`)
    .send({ title: 'Twofold', clientIds: [clientId], categoryIds: ['cat-legal', 'cat-invoices'], file })
    .expect(200)
  const list = async (agent, query = '') =>
    (await agent.post(`${API}/documents?search=twofold${query}`).send({ clientAccountId: clientId })).body.documents
  const invoicesOnly = { categories: [{ id: 'cat-invoices' }] }
  expect(await details(body.documentId, financial)).toMatchObject(invoicesOnly)
  expect(await list(financial)).toMatchObject([invoicesOnly])
  expect(await list(financial, '&categoryId=cat-legal')).toEqual([])
  expect((await list(client, '&categoryId=cat-legal'))[0].categories).toHaveLength(2)
})
