import { and, eq } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import { accountWidgets } from '~db/schema/people'
import { eicarText } from '~seeds/samples/eicar'
import { useFake } from '~fake/testing/harness'
import { API, openWorld } from './testing/world'

const fake = useFake()
const FOR_PENSION = { recipientsType: 'CLIENT_SPECIFIC', portalAccountId: 'acc-1001', clientIds: undefined }
const TWO_REGIONS = { clientIds: ['acc-1001', 'acc-1003'] }

describe('adding a document', () => {
  test('reaches its recipients alone, today, under its own file name', async () => {
    const { publish, contributor, client, outsider, details, sees, day } = await openWorld(fake)
    const name = '"报告" #1 100% Überblick.PDF'
    const id = await publish(
      { clientIds: ['acc-1001', 'acc-1001'], categoryIds: ['cat-legal', 'cat-legal'] },
      contributor,
      name,
    )
    expect((await details(client, id, 'acc-1001')).body).toMatchObject({
      fileName: name,
      publicationDate: day(0),
      categories: [{ id: 'cat-legal' }],
    })
    const link = await client.post(`${API}/documents/download`).send({ clientId: 'acc-1001', documentIds: [id] })
    expect(await (await fetch(link.body.url)).text()).toBe(`Contents of ${name}`)
    expect(await sees(outsider, id, 'acc-1003')).toBe(false)
  })

  test('a refusal leaves no document and no mail', async () => {
    const { tryPublish, admin, regional, client, sandbox, total, day } = await openWorld(fake)
    const refusals = [
      [400, { title: '  ' }],
      [400, { title: 'x'.repeat(201) }],
      [400, { clientIds: [] }],
      [400, { recipientsType: 'CLIENT_SPECIFIC' }],
      [400, { categoryIds: ['cat-none'] }],
      [400, { expirationDate: day(-1) }],
      [403, { clientIds: ['acc-1001', 'acc-none'] }],
      [403, TWO_REGIONS, regional],
      [403, {}, client],
      [403, { file: await client.upload('theirs.pdf') }],
      [409, { file: await admin.upload('virus.pdf', eicarText()) }],
    ]
    const before = await total('')
    for (const [status, fields, user] of refusals) {
      expect((await tryPublish({ ...fields, sendNotifications: true }, user)).status, JSON.stringify(fields)).toBe(
        status,
      )
    }
    expect([await total(''), await sandbox.mail()]).toEqual([before, []])
  })

  test('a client-specific file needs the mandate code, also when it is replaced', async () => {
    const { tryPublish, publish, admin } = await openWorld(fake)
    const refused = await tryPublish(FOR_PENSION, admin, 'ITVAL003 report.pdf')
    expect([refused.status, refused.body.message]).toEqual([
      400,
      expect.stringMatching(/does not match the mandate code.*NLWAT001/),
    ])
    const id = await publish(FOR_PENSION, admin, 'report nlwat001.pdf')
    await admin
      .patch(`${API}/documents/${id}`)
      .send({ file: await admin.upload('report.pdf') })
      .expect(400)
    await admin
      .patch(`${API}/documents/${id}`)
      .send({ file: await admin.upload('NLWAT001.pdf') })
      .expect(200)
    await admin.patch(`${API}/access-list/${id}`).send(TWO_REGIONS).expect(409)
  })
})

describe('mail about a document', () => {
  test('links to the download, and reaches the financial role for a financial category only', async () => {
    const { publish, mailTo } = await openWorld(fake)
    await publish({ title: 'Quiet' })
    await publish({ title: 'Policy', categoryIds: ['cat-legal'], sendNotifications: true })
    const id = await publish({ title: 'Fees', categoryIds: ['cat-invoices'], sendNotifications: true })
    expect((await mailTo('client@pension.example')).map(({ subject }) => subject)).toEqual([
      'New document: Fees',
      'New document: Policy',
    ])
    const mails = await mailTo('financial@pension.example')
    expect(mails.map(({ text }) => decodeURIComponent(text))).toEqual([
      expect.stringContaining(`/download?clientId=acc-1001&documentId=${id}`),
    ])
  })

  test('waits until a scheduled document is brought forward', async () => {
    const { publish, admin, client, sees, sandbox, mailTo, day } = await openWorld(fake)
    const id = await publish({ publicationDate: day(2), sendNotifications: true })
    await publish({ publicationDate: day(-3), expirationDate: day(-1), sendNotifications: true })
    expect([await sees(client, id, 'acc-1001'), await sandbox.mail()]).toEqual([false, []])
    await admin
      .patch(`${API}/documents/${id}`)
      .send({ publicationDate: day(0), sendNotifications: true })
      .expect(200)
    await admin.patch(`${API}/documents/${id}`).send({ title: 'Renamed', sendNotifications: true }).expect(200)
    expect(await mailTo('client@pension.example')).toHaveLength(1)
  })

  test('skips an account whose clients have no document store', async () => {
    const { publish, sandbox, mailTo } = await openWorld(fake)
    const store = and(eq(accountWidgets.accountId, 'acc-1001'), eq(accountWidgets.widgetCode, 'DOCUMENT_STORE'))
    sandbox.db().update(accountWidgets).set({ internalOnly: true }).where(store).run()
    await publish({ ...TWO_REGIONS, sendNotifications: true })
    expect([(await mailTo('client@pension.example')).length, (await mailTo('outsider@fondo.example')).length]).toEqual([
      0, 1,
    ])
  })

  test('goes only to the accounts that a new access list adds', async () => {
    const { publish, admin, mailTo } = await openWorld(fake)
    await admin
      .patch(`${API}/access-list/${await publish()}`)
      .send({ ...TWO_REGIONS, sendNotifications: true })
      .expect(200)
    expect([(await mailTo('client@pension.example')).length, (await mailTo('outsider@fondo.example')).length]).toEqual([
      0, 1,
    ])
  })
})

describe('editing', () => {
  test('changes what is sent, keeps the rest, and is found by the new title', async () => {
    const { publish, admin, details, total, day } = await openWorld(fake)
    const id = await publish({
      description: 'Kept',
      isUrgent: true,
      categoryIds: ['cat-legal'],
      expirationDate: day(9),
    })
    await admin.patch(`${API}/documents/${id}`).send({ title: 'Résumé zeta', expirationDate: null }).expect(200)
    expect((await details(admin, id)).body).toMatchObject({
      description: 'Kept',
      isUrgent: true,
      expirationDate: null,
      categories: [{ id: 'cat-legal' }],
    })
    expect(await total('search=resume%20zeta%20outlook.pdf')).toBe(1)
  })

  test('is all or nothing, and only for published documents', async () => {
    const { publish, admin, details } = await openWorld(fake)
    const id = await publish()
    await admin.patch(`${API}/documents/${id}`).send({ title: 'Changed', clientIds: [] }).expect(400)
    expect((await details(admin, id)).body.title).toBe('Outlook')
    await admin.patch(`${API}/documents/req-101`).send({ title: 'Changed' }).expect(409)
    await admin.patch(`${API}/documents/none`).send({}).expect(404)
  })

  test('new categories decide what the financial role sees', async () => {
    const { publish, admin, financial, sees } = await openWorld(fake)
    const id = await publish(TWO_REGIONS)
    const change = (clientIdsToUpdate) =>
      admin.patch(`${API}/get-category-list/${id}`).send({ categoryIds: ['cat-reports'], clientIdsToUpdate })
    await change(['acc-1001']).expect(409)
    expect(await sees(financial, id, 'acc-1001')).toBe(false)
    await change(TWO_REGIONS.clientIds).expect(200)
    expect(await sees(financial, id, 'acc-1001')).toBe(true)
  })
})

describe('a regional admin', () => {
  test('sees other regions as a count, and saving keeps them', async () => {
    const { publish, regional, client, outsider, sees } = await openWorld(fake)
    const id = await publish(TWO_REGIONS)
    await regional.get(`${API}/access-list/${id}`).expect({
      portalAccounts: [{ id: 'acc-1001', name: 'Pensioenfonds Waterlinie', mandateCode: 'NLWAT001', region: 'NL' }],
      totalAccessOutsideRegion: 1,
    })
    await regional.patch(`${API}/access-list/${id}`).send({ clientIds: [] }).expect(200)
    expect([await sees(client, id, 'acc-1001'), await sees(outsider, id, 'acc-1003')]).toEqual([false, true])
    await regional.get(`${API}/access-list/${id}`).expect(404)
  })

  test('deletes for their own regions only', async () => {
    const { publish, regional, admin, client, outsider, sees } = await openWorld(fake)
    const [shared, own] = [await publish(TWO_REGIONS), await publish()]
    const { body } = await regional
      .post(`${API}/documents/delete-documents`)
      .send({ documentIds: [shared, own, own] })
      .expect(200)
    expect(body.keptForOthers).toBe(1)
    expect([
      await sees(client, shared, 'acc-1001'),
      await sees(outsider, shared, 'acc-1003'),
      await sees(admin, own),
    ]).toEqual([false, true, false])
  })
})

describe('deleting', () => {
  test('is all or nothing, and ends the download links', async () => {
    const { publish, admin, sees } = await openWorld(fake)
    const id = await publish()
    const { url } = (await admin.post(`${API}/documents/download`).send({ documentIds: [id] })).body
    await admin
      .post(`${API}/documents/delete-documents`)
      .send({ documentIds: [id, 'none'] })
      .expect(404)
    expect(await sees(admin, id)).toBe(true)
    await admin
      .post(`${API}/documents/delete-documents`)
      .send({ documentIds: [id, 'req-105'] })
      .expect(200)
    expect([await sees(admin, 'req-105'), (await fetch(url)).status]).toEqual([false, 404])
  })

  test('within one account leaves a general document with the others', async () => {
    const { publish, admin, client, outsider, sees } = await openWorld(fake)
    const id = await publish(TWO_REGIONS)
    await admin
      .post(`${API}/documents/delete-documents`)
      .send({ portalAccountId: 'acc-1001', documentIds: [id] })
      .expect(200)
    expect([await sees(client, id, 'acc-1001'), await sees(outsider, id, 'acc-1003')]).toEqual([false, true])
  })

  test('a client may delete their own draft and nothing else; a deal captain, requests', async () => {
    const { publish, sandbox, client, captain, outsider } = await openWorld(fake)
    const send = async (type) =>
      (
        await client
          .post(`${API}/upload/client-document-request?type=${type}`)
          .send({ clientId: 'acc-1001', title: 'Minutes', files: [await client.upload('minutes.pdf')] })
          .expect(200)
      ).body.documentId
    const [draft, submitted, published] = [await send('draft'), await send('submit'), await publish()]
    const remove = (user, id, clientId = 'acc-1001') =>
      user.post(`${API}/documents/delete-documents`).send({ clientId, documentIds: [id] })
    await remove(await sandbox.as('multi@consultant.example'), draft).expect(403)
    await remove(outsider, draft, 'acc-1003').expect(404)
    await remove(client, 'req-104').expect(403)
    await remove(client, published).expect(403)
    await remove(captain, published).expect(403)
    await remove(client, submitted).expect(409, /CLIENT_SUBMITTED/)
    await client
      .post(`${API}/documents/delete-documents`)
      .send({ documentIds: [draft] })
      .expect(403)
    await remove(client, draft).expect(200)
    await remove(captain, 'req-101').expect(200)
  })
})
