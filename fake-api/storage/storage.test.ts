import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { eicarText } from '~seeds/samples/eicar'
import { putFile, useFake } from '~fake/testing/harness'

const fake = useFake()
const DOCUMENTS = '/csp-doc-management-api/v1'

async function uploadLink() {
  const sandbox = await fake.sandbox()
  const client = await sandbox.as('client@pension.example')
  const [link] = (await client.post(`${DOCUMENTS}/generate-links`).send({ numberOfUploads: 1 })).body
  const poll = () => client.post(`${DOCUMENTS}/file-status`).send({ key: link.key })
  return { sandbox, client, poll, ...link }
}

async function refusal(response) {
  return [response.status, /<Code>(\w+)</.exec(await response.text())?.[1]]
}

describe('an upload link', () => {
  test("answers with the body's MD5", async () => {
    const { url } = await uploadLink()
    const response = await putFile(url, 'figures')
    expect(response.headers.get('etag')).toBe(`"${createHash('md5').update('figures').digest('hex')}"`)
  })

  test('needs the signed header, an unchanged URL and no second authorisation', async () => {
    const { url } = await uploadLink()
    expect(await refusal(await putFile(url, 'x', {}))).toEqual([403, 'SignatureDoesNotMatch'])
    expect(await refusal(await putFile(url.replace('Expires=900', 'Expires=901'), 'x'))).toEqual([
      403,
      'SignatureDoesNotMatch',
    ])
    const both = { 'x-amz-server-side-encryption': 'AES256', Authorization: 'token' }
    expect(await refusal(await putFile(url, 'x', both))).toEqual([400, 'InvalidArgument'])
  })

  test("expires after 900 s of the sandbox's time", async () => {
    const { sandbox, url } = await uploadLink()
    await sandbox.advanceClock(870)
    expect((await putFile(url, 'x')).status).toBe(200)
    await sandbox.advanceClock(31)
    expect(await (await putFile(url, 'x')).text()).toContain('<Message>Request has expired</Message>')
  })

  test('is worthless in another sandbox', async () => {
    const [first, second] = [await uploadLink(), await uploadLink()]
    const moved = first.url.replace(first.sandbox.id, second.sandbox.id)
    expect(await refusal(await putFile(moved, 'x'))).toEqual([403, 'SignatureDoesNotMatch'])
  })
})

describe('the scan', () => {
  test.each([
    ['the test virus', eicarText(), 'FAILED'],
    ['the test virus with a line end', `${eicarText()}\r\n`, 'FAILED'],
    ['text that only quotes it', `About ${eicarText()}`, 'SUCCESS'],
  ])('of %s', async (_name, bytes, status) => {
    const { client } = await uploadLink()
    expect((await client.upload('report.pdf', bytes)).status).toBe(status)
  })

  test('is void once the bytes are replaced', async () => {
    const { url, poll } = await uploadLink()
    await putFile(url, 'clean')
    await poll().expect({ status: 'SUCCESS' })
    await putFile(url, eicarText())
    await poll().expect({ status: 'FAILED' })
  })

  test('is told to the uploader alone', async () => {
    const { sandbox, key } = await uploadLink()
    const admin = await sandbox.as('admin@assetmanager.example')
    await admin.post(`${DOCUMENTS}/file-status`).send({ key }).expect(403)
  })
})

test('a download has both forms of its name, and serves one range', async () => {
  const { client } = await uploadLink()
  const { body } = await client.post(`${DOCUMENTS}/documents?search=uberblick`).send({ clientAccountId: 'acc-1001' })
  const link = await client
    .post(`${DOCUMENTS}/documents/download`)
    .send({ clientId: 'acc-1001', documentIds: [body.documents[0].documentId] })
  const response = await fetch(link.body.url, { headers: { Range: 'bytes=0-4' } })
  expect([response.status, await response.text()]).toEqual([206, '%PDF-'])
  expect(response.headers.get('content-disposition')).toMatch(
    /^attachment; filename="Uberblick Rentenmarkte .*"; filename\*=UTF-8''%C3%9Cberblick/,
  )
})
