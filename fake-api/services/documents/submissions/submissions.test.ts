import { eq } from 'drizzle-orm'
import { describe, expect, test } from 'vitest'
import { documents } from '~db/schema/documents'
import { notificationSettings } from '~db/schema/people'
import { MANAGER_ID, personaId } from '~seeds/personas'
import { eicarText } from '~seeds/samples/eicar'
import { putFile, useFake } from '~fake/testing/harness'

const fake = useFake()
const API = '/csp-doc-management-api/v1'
const clientId = 'acc-1001'

async function world() {
  const sandbox = await fake.sandbox()
  const [client, captain] = [
    await sandbox.as('client@pension.example'),
    await sandbox.as('manager@assetmanager.example'),
  ]
  return {
    sandbox,
    client,
    captain,
    details: async (documentId) =>
      (await client.post(`${API}/documents/get-document-details`).send({ documentId, clientId }).expect(200)).body,
    answer: (id, type, body = {}) => client.post(`${API}/documents/${id}?type=${type}`).send({ clientId, ...body }),
    revise: (id, body = {}) =>
      captain
        .post(`${API}/documents/${id}/revision-request`)
        .send({ clientId, revisionDescription: 'Please sign it.', ...body }),
    mailTo: async (address) => (await sandbox.mail()).filter(({ to }) => to === address),
  }
}
const states = ({ state, revisions }) => [state, ...revisions.map((revision) => revision.state)]

describe('the state machine', () => {
  test('goes from a request through a draft and a revision to a second submission', async () => {
    const { client, details, answer, revise } = await world()
    await answer('req-101', 'draft', { files: [await client.upload('v1.pdf')], clientComment: ' First ' }).expect(200)
    expect(states(await details('req-101'))).toEqual(['CLIENT_SUBMISSION_IN_PROGRESS', 'CLIENT_SUBMISSION_IN_PROGRESS'])
    await client.post(`${API}/documents/req-101`).send({ clientId }).expect(200)
    await revise('req-101').expect(200)
    expect(states(await details('req-101'))).toEqual(['REVISION_REQUIRED', 'CLIENT_SUBMITTED', 'NNIP_REQUESTED'])
    await answer('req-101', 'draft', { files: [await client.upload('v2.pdf')] }).expect(200)
    expect(states(await details('req-101'))).toEqual([
      'REVISION_REQUIRED',
      'CLIENT_SUBMITTED',
      'CLIENT_SUBMISSION_IN_PROGRESS',
    ])
    await answer('req-101', 'submit').expect(200)
    expect(await details('req-101')).toMatchObject({
      state: 'CLIENT_SUBMITTED',
      revisions: [
        { clientComment: 'First', files: [{ name: 'v1.pdf' }] },
        { revisionDescription: 'Please sign it.', files: [{ name: 'v2.pdf' }] },
      ],
    })
  })

  test('refuses an illegal step with a 409 that names the state', async () => {
    const { client, answer, revise } = await world()
    await answer('req-105', 'submit').expect(409, /has already been submitted \(CLIENT_SUBMITTED\)/)
    await answer('req-105', 'draft').expect(409, /CLIENT_SUBMITTED/)
    await client
      .post(`${API}/documents/req-105/savedFiles`)
      .send({ clientId, fileIds: ['file-105'] })
      .expect(409, /CLIENT_SUBMITTED/)
    await revise('req-101').expect(409, /NNIP_REQUESTED/)
    await revise('req-103').expect(409, /REVISION_REQUIRED/)
    await revise('req-104').expect(409, /CLIENT_SUBMISSION_IN_PROGRESS/)
    await answer('doc-901', 'submit').expect(409, /not a request/)
  })

  test('needs a file for each version', async () => {
    const { answer } = await world()
    await answer('req-101', 'submit').expect(400, /Add a file/)
    await answer('req-103', 'submit').expect(400, /Add a file/)
  })

  test("removes only a draft's own files, and an emptied draft is a plain request again", async () => {
    const { client, details } = await world()
    const remove = (id, fileId) =>
      client.post(`${API}/documents/${id}/savedFiles`).send({ clientId, fileIds: [fileId] })
    await remove('req-103', 'file-103').expect(404)
    await remove('req-104', 'file-204').expect(404)
    await remove('req-104', 'file-104').expect(200)
    expect(await details('req-104')).toMatchObject({ state: 'NNIP_REQUESTED', revisions: [{ files: [] }] })
  })
})

describe('attached files', () => {
  test("must be the caller's own and clean, or nothing is saved", async () => {
    const { client, captain, details, answer, sandbox } = await world()
    const clean = await client.upload('clean.pdf')
    await answer('req-101', 'submit', { files: [clean, await client.upload('bad.pdf', eicarText())] }).expect(
      409,
      /malware scan/,
    )
    await answer('req-101', 'submit', { files: [clean, await captain.upload('theirs.pdf')] }).expect(403)
    await answer('req-101', 'submit', { files: [clean, await client.upload('empty.pdf', '')] }).expect(400, /empty/)
    expect(await details('req-101')).toMatchObject({ state: 'NNIP_REQUESTED', revisions: [{ files: [] }] })
    expect(await sandbox.mail()).toEqual([])
  })

  test('count once when a save is repeated, and ten at most', async () => {
    const { client, details, answer } = await world()
    const files = await Promise.all(Array.from({ length: 10 }, (_, n) => client.upload(`${n}.pdf`)))
    await answer('req-101', 'draft', { files }).expect(200)
    await answer('req-101', 'draft', { files }).expect(200)
    await answer('req-101', 'draft', { files: [await client.upload('11.pdf')] }).expect(400, /at most 10/)
    expect((await details('req-101')).revisions[0].files).toHaveLength(10)
  })

  test.each(['REPORT.PDF', 'Überblick Q3 (final) v2.xlsx', `"Board's" #1 100% %41 年报.pdf`])(
    'keep the name %s and their bytes',
    async (name) => {
      const { client, answer } = await world()
      const file = await client.upload(name, 'original')
      await answer('req-101', 'submit', { files: [file] }).expect(200)
      await putFile(file.url, 'replaced')
      const response = await fetch(
        (await client.post(`${API}/documents/download`).send({ clientId, documentIds: ['req-101'] })).body.url,
      )
      expect(await response.text()).toBe('original')
      const [, plain, encoded] = /filename="(.*)"(?:; filename\*=UTF-8''(.*))?$/.exec(
        response.headers.get('content-disposition'),
      )
      expect(encoded ? decodeURIComponent(encoded) : plain).toBe(name)
    },
  )
})

describe('a document that was not asked for', () => {
  const send = (user, type, body) =>
    user.post(`${API}/upload/client-document-request?type=${type}`).send({ clientId, title: 'Minutes', ...body })

  test('is not awaited while it is a draft, and leaves nothing when it is refused', async () => {
    const { client, details } = await world()
    const totals = () => client.post(`${API}/document-request-total`).send({ clientAccountId: clientId })
    await send(client, 'submit', {}).expect(400)
    await send(client, 'draft', { title: '  ' }).expect(400, /Enter a title/)
    await send(client, 'draft', { categoryId: 'cat-none' }).expect(404)
    await totals().expect({ total: 7, awaited: 4, urgent: 1, submitted: 3 })
    const { body } = await send(client, 'draft', {}).expect(200)
    expect(await details(body.documentId)).toMatchObject({ isClientInitiated: true, isRequested: true })
    await totals().expect({ total: 8, awaited: 4, urgent: 1, submitted: 3 })
  })

  test('needs a financial category from the financial role', async () => {
    const financial = await (await world()).sandbox.as('financial@pension.example')
    await send(financial, 'draft', { categoryId: 'cat-legal' }).expect(403)
    await send(financial, 'draft', {}).expect(403)
    await send(financial, 'draft', { categoryId: 'cat-invoices' }).expect(200)
  })
})

test("nobody acts on a request that they cannot see, and a client does not take staff's steps", async () => {
  const { sandbox, client, captain } = await world()
  const [outsider, financial, regional] = await Promise.all(
    ['outsider@fondo.example', 'financial@pension.example', 'admin.nl@assetmanager.example'].map((email) =>
      sandbox.as(email),
    ),
  )
  const draft = (user, account) => user.post(`${API}/documents/req-101?type=draft`).send({ clientId: account })
  await draft(outsider, clientId).expect(403)
  await draft(outsider, 'acc-1003').expect(404)
  await draft(financial, clientId).expect(404)
  await draft(client, clientId).expect(200)
  const revise = (user, id, body) =>
    user.post(`${API}/documents/${id}/revision-request`).send({ revisionDescription: 'Again', ...body })
  await revise(client, 'req-105', { clientId }).expect(403)
  await revise(captain, 'req-205', { clientId }).expect(404)
  await revise(captain, 'req-205').expect(403)
  await revise(regional, 'req-205').expect(404)
  await revise(regional, 'req-105').expect(200)
})

test('reordering swaps the listed requests and leaves the others in place', async () => {
  const { client, captain } = await world()
  const order = (documentList) => captain.post(`${API}/document-request-order`).send({ clientId, documentList })
  await order(['req-101', 'req-101']).expect(400)
  await order(['req-102', 'req-201']).expect(404)
  await order(['req-104', 'req-101', 'req-102']).expect(200)
  const { body } = await client
    .post(`${API}/documents?type=DOCUMENT_REQUEST&sortBy=requestOrder&sortType=asc`)
    .send({ clientAccountId: clientId })
  expect(body.documents.map(({ documentId }) => documentId.slice(4)).join()).toBe('104,101,103,102,105,106,107')
})

describe('mail', () => {
  test('tells the deal captain of a submission, but not of a draft or against their settings', async () => {
    const { sandbox, answer, client } = await world()
    await answer('req-104', 'draft', { clientComment: 'As agreed' }).expect(200)
    await answer('req-104', 'submit').expect(200)
    sandbox
      .db()
      .insert(notificationSettings)
      .values({ userId: MANAGER_ID, instantUpdates: false })
      .onConflictDoUpdate({ target: notificationSettings.userId, set: { instantUpdates: false } })
      .run()
    await answer('req-101', 'submit', { files: [await client.upload('list.pdf')] }).expect(200)
    expect(await sandbox.mail()).toMatchObject([
      {
        to: 'manager@assetmanager.example',
        subject: "Pensioenfonds Waterlinie submitted 'Standard settlement instructions'",
        text: expect.stringContaining('Comment: As agreed'),
      },
    ])
  })

  test("leaves out a sensitive document's file names and remarks", async () => {
    const { sandbox, answer, revise, client } = await world()
    await answer('req-102', 'submit', {
      files: [await client.upload('Jansen.pdf')],
      clientComment: 'Jansen owns it',
    }).expect(200)
    await revise('req-102', { revisionDescription: 'Jansen must sign' }).expect(200)
    const mail = await sandbox.mail()
    expect(mail.length).toBeGreaterThan(1)
    expect(mail.filter(({ text }) => /Jansen(\.pdf| owns| must)/.test(text))).toEqual([])
  })

  test('about a revision honours sendNotifications, the role and the settings; a reminder ignores the settings', async () => {
    const { sandbox, revise, captain, mailTo } = await world()
    const off = { documentNotifications: false }
    sandbox
      .db()
      .insert(notificationSettings)
      .values({ userId: personaId('multi@consultant.example'), ...off })
      .onConflictDoUpdate({ target: notificationSettings.userId, set: off })
      .run()
    await revise('req-105', { sendNotifications: false }).expect(200)
    await revise('req-106').expect(200)
    expect(await mailTo('client@pension.example')).toMatchObject([
      { subject: 'Revision needed: Chamber of commerce extract' },
    ])
    await captain.post(`${API}/document-requests-reminder`).send({ clientId }).expect(200)
    expect(await mailTo('multi@consultant.example')).toMatchObject([{ subject: expect.stringMatching(/^Reminder/) }])
    expect([await mailTo('financial@pension.example'), await mailTo('disabled@pension.example')]).toEqual([[], []])
  })

  test('reminds of what the client can still answer, and of nothing else', async () => {
    const { sandbox, mailTo } = await world()
    const admin = await sandbox.as('admin@assetmanager.example')
    const remind = (body) => admin.post(`${API}/document-requests-reminder`).send({ clientId, ...body })
    sandbox.db().update(documents).set({ expirationDate: '2001-01-01' }).where(eq(documents.id, 'req-102')).run()
    await remind({ isReminderText: true, reminderText: ' ' }).expect(400)
    await remind({ clientId: 'acc-1003' }).expect(409, /no open requests/)
    await remind({ isReminderText: true, reminderText: 'By Friday, please.' }).expect(200)
    const [{ text }] = await mailTo('client@pension.example')
    expect(text).toContain('By Friday, please.')
    expect(text.match(/^- .*/gm)).toEqual([
      '- Authorised signatory list (urgent)',
      '- Tax residency self-certification (revision needed)',
      '- Standard settlement instructions',
    ])
  })

  test('summarises the process for those who can see it', async () => {
    const { captain, mailTo } = await world()
    await captain.post(`${API}/document-requests-summary`).send({ clientId }).expect(200)
    expect((await mailTo('client@pension.example'))[0].text).toMatch(
      /Goal: Move[^]*Target date: [^]*Still requested:\n- Authorised[^]*Submitted:\n- Articles/,
    )
    expect(await mailTo('financial@pension.example')).toEqual([])
  })
})
