import { describe, expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { API, openWorld } from './testing/world'

const fake = useFake()
const ASK = { title: 'Board resolution', descriptionWhatAndHow: 'A signed copy.' }

const request = (user, fields = {}) =>
  user.post(`${API}/upload/document-request`).send({ ...ASK, clientId: 'acc-1001', ...fields })
const bulk = (user, clientIds, requests) =>
  user.post(`${API}/upload/bulk-document-request`).send({ clientIds, requests, sendNotifications: true })

async function addTemplate({ admin, details }, query = '') {
  const { body } = await admin
    .post(`${API}/upload/kyc-template${query}`)
    .send({ ...ASK, files: [await admin.upload('form.pdf')] })
    .expect(200)
  return (await details(admin, body.documentId)).body
}

describe('a request', () => {
  test('starts as revision 1, takes the last place, and is mailed with a link to its page', async () => {
    const { contributor, client, details, mailTo } = await openWorld(fake)
    const { documentId } = (
      await request(contributor, { files: [await contributor.upload('form.docx')], sendNotifications: true }).expect(
        200,
      )
    ).body
    expect((await details(client, documentId, 'acc-1001')).body).toMatchObject({
      state: 'NNIP_REQUESTED',
      fileName: 'form.docx',
      revisions: [{ revisionNumber: 1, state: 'NNIP_REQUESTED', files: [] }],
    })
    const list = await client
      .post(`${API}/documents?type=DOCUMENT_REQUEST&sortBy=requestOrder&sortType=asc`)
      .send({ clientAccountId: 'acc-1001' })
    expect(list.body.documents.at(-1).documentId).toBe(documentId)
    const [mail] = await mailTo('client@pension.example')
    expect(decodeURIComponent(mail.text)).toContain(`/document-store/${documentId}/acc-1001`)
    expect(await mailTo('financial@pension.example')).toEqual([])
  })

  test('is for staff of the region and for the deal captain', async () => {
    const { captain, regional, client, sandbox } = await openWorld(fake)
    await request(captain).expect(200)
    await request(captain, { clientId: 'acc-1003' }).expect(403)
    await request(regional, { clientId: 'acc-1003' }).expect(403)
    await request(client).expect(403)
    await captain
      .patch(`${API}/upload/document-request/req-101`)
      .send({ clientId: 'acc-1001', isUrgent: false })
      .expect(200)
    await captain.patch(`${API}/upload/document-request/req-201`).send({ clientId: 'acc-1001' }).expect(404)
    await regional.patch(`${API}/upload/document-request/req-201`).send({}).expect(404)
    expect(await sandbox.mail()).toEqual([])
  })

  test('can be changed until it is answered', async () => {
    const { admin, details, mailTo } = await openWorld(fake)
    const change = (id, changes) => admin.patch(`${API}/upload/document-request/${id}`).send(changes)
    await change('req-101', { files: [await admin.upload('form.pdf')] }).expect(200)
    await change('req-101', { title: 'Signatories', sendNotifications: true }).expect(200)
    expect((await details(admin, 'req-101')).body).toMatchObject({
      title: 'Signatories',
      isUrgent: true,
      fileName: 'form.pdf',
    })
    expect(await mailTo('client@pension.example')).toMatchObject([{ subject: 'Request updated: Signatories' }])
    await change('req-101', { files: [] }).expect(200)
    expect((await details(admin, 'req-101')).body.file).toBeNull()
    await change('req-105', { title: 'Late' }).expect(409, /CLIENT_SUBMITTED/)
  })
})

describe('a KYC template', () => {
  test('is hidden from clients, and changed by admins alone', async () => {
    const world = await openWorld(fake)
    const { client, contributor, admin, sees } = world
    const { documentId } = await addTemplate(world, '?clientId=acc-1001')
    expect([await sees(contributor, documentId), await sees(client, documentId, 'acc-1001')]).toEqual([true, false])
    await contributor.patch(`${API}/upload/kyc-template/${documentId}`).send({}).expect(403)
    await contributor.patch(`${API}/documents/${documentId}`).send({}).expect(409)
    await contributor
      .post(`${API}/documents/delete-documents`)
      .send({ documentIds: [documentId] })
      .expect(403)
    await admin.patch(`${API}/upload/kyc-template/${documentId}`).send({ isSensitive: true }).expect(200)
  })

  test('for one account serves no other, and stays within its region', async () => {
    const world = await openWorld(fake)
    const { documentId, file } = await addTemplate(world, '?clientId=acc-1003')
    await request(world.admin, { requestFileId: file.fileId }).expect(404)
    await bulk(world.admin, ['acc-1003', 'acc-1001'], [{ ...ASK, requestFileId: file.fileId }]).expect(404)
    await request(world.admin, { requestFileId: file.fileId, clientId: 'acc-1003' }).expect(200)
    await request(world.admin, { requestFileId: 'file-105' }).expect(404)
    expect(await world.sees(world.regional, documentId)).toBe(false)
  })

  test('can be replaced or deleted without touching the requests that were made from it', async () => {
    const world = await openWorld(fake)
    const { admin, client } = world
    const template = await addTemplate(world)
    const { fileId } = template.file
    const { documentId } = (await request(admin, { requestFileId: fileId })).body
    await admin
      .patch(`${API}/upload/kyc-template/${template.documentId}`)
      .send({ files: [await admin.upload('new.pdf')] })
      .expect(200)
    await admin
      .post(`${API}/documents/delete-documents`)
      .send({ documentIds: [template.documentId] })
      .expect(200)
    const link = await client.post(`${API}/files/download?clientId=acc-1001`).send({ documentId, fileId }).expect(200)
    expect(await (await fetch(link.body.url)).text()).toBe('Contents of form.pdf')
  })
})

describe('a bulk request', () => {
  const TWO = [ASK, { ...ASK, title: 'Group chart' }]

  test('asks each account for each document, in one mail', async () => {
    const { admin, outsider, mailTo } = await openWorld(fake)
    expect((await bulk(admin, ['acc-1001', 'acc-1003', 'acc-1003'], TWO).expect(200)).body.documentIds).toHaveLength(4)
    const list = await outsider
      .post(`${API}/documents?type=DOCUMENT_REQUEST&sortBy=requestOrder&sortType=asc`)
      .send({ clientAccountId: 'acc-1003' })
    expect(list.body.documents.slice(-2).map(({ title }) => title)).toEqual(['Board resolution', 'Group chart'])
    expect(await mailTo('outsider@fondo.example')).toMatchObject([{ subject: '2 documents requested' }])
  })

  test('is all or nothing', async () => {
    const { admin, regional, contributor, total, sandbox } = await openWorld(fake)
    const before = await total('')
    await bulk(contributor, ['acc-1001'], TWO).expect(403)
    await bulk(regional, ['acc-1001', 'acc-1003'], TWO).expect(403)
    await bulk(admin, ['acc-1001'], [ASK, { ...TWO[1], requestFileId: 'none' }]).expect(404)
    await bulk(admin, ['acc-1001'], [ASK, { ...ASK, title: 'BOARD  resolution' }]).expect(400, /twice/)
    await bulk(admin, ['acc-1003', 'acc-1001'], [ASK, { ...ASK, title: 'authorised signatory list' }]).expect(
      409,
      /Pensioenfonds Waterlinie/,
    )
    expect([await total(''), await sandbox.mail()]).toEqual([before, []])
  })

  test('may repeat what a client has already answered', async () => {
    const { admin } = await openWorld(fake)
    await bulk(admin, ['acc-1001'], [{ ...ASK, title: 'Articles of association' }]).expect(200)
  })
})
