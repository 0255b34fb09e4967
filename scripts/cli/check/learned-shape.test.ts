// The worked example of docs/developers/real-hosts.md. Only the contract's entry changes; handlers, seeds and callers stay.
import { afterAll, expect, test } from 'vitest'
import * as z from 'zod'
import { api } from '~contract'
import { portalConfig } from '~contract/config'
import { enveloped, sentAs, sentThrough } from '~contract/marks'
import { endpointUrl, sentPart } from '~contract/url'
import { readEndpointReply } from '~shared/reading/reply'
import { rows } from '~contract/common'
import { documentSummary } from '~contract/documents'
import { useFake } from '~fake/testing/harness'
import { check } from './testing/hosts'

const urgency = z.codec(z.enum(['URGENT', 'ROUTINE']), z.boolean(), {
  decode: (word) => word === 'URGENT',
  encode: (isUrgent) => (isUrgent ? 'URGENT' : 'ROUTINE'),
})
const { listDocuments } = api
const learnedSummary = documentSummary.extend({
  title: sentAs('documentTitle', documentSummary.shape.title),
  isUrgent: sentAs('urgency', sentThrough(urgency, z.boolean())),
})
// Test files share a process, and with it the contract.
const original = { ...listDocuments }
afterAll(() => void Object.assign(listDocuments, original))
Object.assign(listDocuments, {
  query: listDocuments.query.extend({ search: sentAs('q', listDocuments.query.shape.search) }),
  body: enveloped('filter', listDocuments.body),
  reply: enveloped('data', z.object({ documents: rows(learnedSummary), total: z.int() })),
})

const fake = useFake()
const CLIENT = 'client@pension.example'
const PATH = '/csp-doc-management-api/v1/documents'

test.each(['exact', 'sparse', 'loose'])('the portal and the %s fake speak the learned shape', async (dialect) => {
  const sandbox = await fake.sandbox({ dialect })
  const config = portalConfig.parse(sandbox.config)
  const request = { query: { search: 'signatory' }, body: { clientAccountId: 'acc-1001' } }
  expect(endpointUrl(config, listDocuments, request)).toBe(`${config.apiHost}${PATH}?q=signatory`)
  expect(sentPart(config, listDocuments, request, 'body')).toEqual({ filter: { clientAccountId: 'acc-1001' } })

  const client = await sandbox.as(CLIENT)
  const { body } = await client
    .post(`${PATH}?q=signatory`)
    .send({ filter: { clientAccountId: 'acc-1001' } })
    .expect(200)
  expect(body.data.documents).toMatchObject([{ documentTitle: 'Authorised signatory list', urgency: 'URGENT' }])
  expect(body.data.documents[0]).not.toHaveProperty('title')
  expect(readEndpointReply(listDocuments, body).value).toMatchObject({
    documents: [{ title: 'Authorised signatory list', isUrgent: true }],
    total: 1,
  })
})

test("the fake refuses the old request in the wire's words, and still guards the account", async () => {
  const sandbox = await fake.sandbox()
  const client = await sandbox.as(CLIENT)
  const old = await client.post(PATH).send({ clientAccountId: 'acc-1001' }).expect(400)
  expect(old.body.message).toMatch(/^body\.filter:/)
  await client
    .post(PATH)
    .send({ filter: { clientAccountId: 'acc-1003' } })
    .expect(403)
})

test('the OpenAPI document and check follow', async () => {
  const { paths, components } = await fake.control.operations.call('getPortalOpenApi')
  expect(paths[PATH].post.parameters.map(({ name }) => name)).toContain('q')
  expect(components.schemas.listDocumentsBody.required).toEqual(['filter'])
  const row = components.schemas.listDocumentsReply.properties.data.properties.documents.items
  expect(row.properties).toMatchObject({ documentTitle: { type: 'string' }, urgency: { enum: ['URGENT', 'ROUTINE'] } })

  const { about } = await check(await fake.sandbox(), { as: CLIENT, service: 'documents' })
  expect(about('listDocuments')).toMatchObject({ outcome: 'matches', details: [] })
})
