import { expect, test } from 'vitest'
import { api } from '~contract'
import { readEndpointReply } from '~shared/reading/reply'
import { useFake } from '~fake/testing/harness'
import { describeConditions } from '~workbench/protocol/wording'

const fake = useFake()
const CLIENT = 'client@pension.example'
const account = { clientAccountId: 'acc-1001' }

async function clientIn(dialect) {
  const sandbox = await fake.sandbox({ dialect })
  return { sandbox, client: await sandbox.as(CLIENT) }
}

test('sparse has only the fields that the hosts are known to have, under their names', async () => {
  const { client } = await clientIn('sparse')
  const details = await client.get('/csp-accounts-api/v1/user-details').expect(200)
  expect(Object.keys(details.body).sort().join(' ')).toBe(
    'email family_name fullName given_name isAdmin isAltis isContributor userId username',
  )
  const { body } = await client.post('/csp-accounts-api/v1/client-accounts/getClientAccount').send(account)
  expect(Object.keys(body)).toEqual(['id', 'name', 'country', 'processType', 'relationData'])
})

test("sparse has a document's file and a request's form among their own fields, where the portal finds them", async () => {
  const sandbox = await fake.sandbox()
  const admin = await sandbox.as('admin@assetmanager.example')
  const details = async (documentId) =>
    (await admin.post('/csp-doc-management-api/v1/documents/get-document-details').send({ documentId })).body
  const [published, template] = [await details('doc-10001'), await details('kyc-1')]
  await sandbox.setDialect('sparse')
  for (const [{ documentId, file }, flat] of [
    [published, { key: published.file.fileId, fileName: published.file.name }],
    [template, { requestFileId: template.file.fileId, requestFileTitle: template.file.name }],
  ]) {
    const sparse = await details(documentId)
    expect(sparse).toMatchObject(flat)
    expect(sparse).not.toHaveProperty('file')
    expect(readEndpointReply(api.getDocumentDetails, sparse).value).toMatchObject({
      fileName: file.name,
      file: { ...file, size: null },
    })
  }
})

test('sparse answers a write with 204 or a bare string, and still saves it', async () => {
  const { client } = await clientIn('sparse')
  await client
    .patch('/csp-accounts-api/v1/user-preferences')
    .send({ selectedTags: ['europe'] })
    .expect(204, '')
  await client.get('/csp-accounts-api/v1/user-preferences').expect(200, { selectedTags: ['europe'] })
  await client.post('/csp-funds-api/v1/fund-favourites/LU9100000009?clientId=acc-1001').expect(200, '"Success"')
})

test('sparse storage takes uploads from a browser, but serves files without CORS or a disposition', async () => {
  const { client } = await clientIn('sparse')
  const fromPortal = { Origin: 'http://127.0.0.1:5173' }
  const { url } = await client.upload('Notes.pdf')
  const put = await fetch(url, {
    method: 'PUT',
    body: 'x',
    headers: { ...fromPortal, 'x-amz-server-side-encryption': 'AES256' },
  })
  expect(put.headers.get('access-control-allow-origin')).toBe('*')
  const link = await client
    .post('/csp-doc-management-api/v1/documents/download')
    .send({ clientId: 'acc-1001', documentIds: ['req-105'] })
  const got = await fetch(link.body.url, { headers: fromPortal })
  expect((await got.arrayBuffer()).byteLength).toBeGreaterThan(0)
  expect([got.status, got.headers.get('access-control-allow-origin'), got.headers.get('content-disposition')]).toEqual([
    200,
    null,
    null,
  ])
})

test("sparse has the gateway's errors, but leaves a service's and a fault's own", async () => {
  const { sandbox, client } = await clientIn('sparse')
  const unknown = await client.get('/csp-accounts-api/v1/nowhere').expect(403)
  expect(unknown.body.message).toMatch(/^Authorization header requires .* Authorization=eyJ/)
  await sandbox.anonymous.get('/nowhere').expect(403, { message: 'Missing Authentication Token' })
  await client
    .get('/management/csp-accounts-api/v1/users')
    .expect(403, { Message: 'User is not authorized to access this resource' })
  await client
    .get('/csp-accounts-api/v1/content/entries?content_type=clip')
    .expect(400, { message: 'Unknown content type: clip' })
  await sandbox.addFault({
    match: { endpoint: 'getUserDetails' },
    effect: { kind: 'status', status: 500, message: 'Down' },
  })
  await client.get('/csp-accounts-api/v1/user-details').expect(500, { message: 'Down' })
  expect(JSON.stringify(await sandbox.journal())).not.toContain('eyJ')
})

test('loose sends decimal amounts as text, other dates and extra fields, and its configuration says so', async () => {
  const { sandbox, client } = await clientIn('exact')
  const firstFund = async () =>
    (await client.post('/csp-funds-api/v1/funds/client/getMyFunds').send({ clientId: 'acc-1001' })).body.data.find(
      ({ currency }) => currency === 'EUR',
    )
  const exact = await firstFund()
  expect(sandbox.config.units).toEqual({ amounts: 'minor', ratios: 'fraction' })
  expect((await sandbox.setDialect('loose')).config.units).toEqual({ amounts: 'major', ratios: 'fraction' })
  expect(await firstFund()).toMatchObject({
    nav: (exact.nav / 100).toFixed(2),
    ytd: String(exact.ytd),
    navDate: `${exact.navDate}T00:00:00+01:00`,
    launchDate: Date.parse(exact.launchDate),
    _version: 3,
  })
  const { body } = await client.post('/csp-doc-management-api/v1/documents').send(account)
  expect(body.documents.map(({ importance }) => importance)).toContain('MEDIUM')
})

test("a dialect is one sandbox's condition, travels in its reproduction file, and ends with a reset", async () => {
  const [sandbox, other] = [await fake.sandbox({ dialect: 'loose' }), await fake.sandbox()]
  expect(describeConditions(await sandbox.state())).toEqual(['Dialect: loose'])
  expect(await other.state()).toMatchObject({ dialect: 'exact' })
  expect(await other.import(await sandbox.export())).toMatchObject({
    dialect: 'loose',
    config: { units: { amounts: 'major' } },
  })
  await expect(sandbox.setDialect('lose')).rejects.toThrow(/dialect.*exact.*sparse.*loose/)
  expect(await sandbox.reset()).toMatchObject({ dialect: 'exact' })
})
