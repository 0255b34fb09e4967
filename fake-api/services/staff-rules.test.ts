import { describe, expect, test } from 'vitest'
import { personaId } from '~seeds/personas'
import { useFake } from '~fake/testing/harness'
import { API, openWorld } from './documents/management/testing/world'

const fake = useFake()
const M = '/management/csp-accounts-api/v1'
const [PENSION, ITALIAN] = ['acc-1001', 'acc-1003']
const MANAGER = { userId: personaId('manager@assetmanager.example') }
const OUTSIDER = { userId: personaId('outsider@fondo.example') }
const DAY_SECONDS = 86_400

async function open() {
  const world = await openWorld(fake)
  const log = async (clientAccountId) => {
    const { body } = await world.admin.post(`${M}/user-actions`).send({ clientAccountId, maxItems: 10 })
    return body.actions.map(({ description }) => description)
  }
  return { ...world, log }
}

const setProcess = (admin, clientId, dealCaptains) =>
  admin
    .put('/csp-accounts-api/v1/putOnboardingTransition')
    .send({ clientId, type: 'other', generalGoal: 'Review', workstreams: [], dealCaptains })
    .expect(200)
const setManager = (admin, clientAccountId, relationshipManagerId) =>
  admin.patch(`${M}/client-accounts`).send({ clientAccountId, relationshipManagerId }).expect(200)

describe('a regional admin', () => {
  test.each([
    ['relationship manager', (admin) => setManager(admin, ITALIAN, MANAGER.userId)],
    ['deal captain', (admin) => setProcess(admin, ITALIAN, [MANAGER.userId])],
  ])("can neither delete nor disable another region's %s", async (_, assign) => {
    const { admin, regional } = await open()
    expect((await regional.post(`${M}/users/getUser`).send(MANAGER)).body.isRemovable).toBe(true)
    await assign(admin)
    const { body } = await regional.post(`${M}/users/getUser`).send(MANAGER)
    expect(body.isRemovable).toBe(false)
    expect(body.assignments.map(({ clientAccountId }) => clientAccountId)).not.toContain(ITALIAN)
    await regional.post(`${M}/users/deleteUser`).send(MANAGER).expect(403)
    await regional
      .patch(`${M}/users`)
      .send({ ...MANAGER, status: 'disable' })
      .expect(403)
  })

  test.each([
    [
      'deleted',
      (admin) =>
        admin.post(`${M}/client-accounts/deleteAccount`).send({ clientAccountId: ITALIAN, deleteAccount: true }),
    ],
    ['unlinked', (admin) => admin.patch(`${M}/users/client-accounts`).send({ ...OUTSIDER, clientAccounts: [] })],
  ])('does not get the users of a %s Italian account', async (_, lose) => {
    const { admin, regional } = await open()
    await lose(admin).expect(200)
    await regional.post(`${M}/users/deleteUser`).send(OUTSIDER).expect(403)
    expect((await regional.get(`${M}/users?search=outsider`)).body.total).toBe(0)
    expect((await admin.get(`${M}/users?search=outsider`)).body.total).toBe(1)
  })

  test('can add, change and delete a template for one account, but none for all', async () => {
    const { regional, log } = await open()
    const template = { title: 'Chart', descriptionWhatAndHow: 'Sign it.', files: [await regional.upload('Chart.pdf')] }
    await regional.post(`${API}/upload/kyc-template`).send(template).expect(403)
    await regional.patch(`${API}/upload/kyc-template/kyc-1`).send({ title: 'Ours' }).expect(403)
    await regional
      .post(`${API}/documents/delete-documents`)
      .send({ documentIds: ['kyc-1'] })
      .expect(403)

    const { body } = await regional.post(`${API}/upload/kyc-template?clientId=${PENSION}`).send(template).expect(200)
    await regional.patch(`${API}/upload/kyc-template/${body.documentId}`).send({ title: 'Ours' }).expect(200)
    await regional
      .post(`${API}/documents/delete-documents`)
      .send({ documentIds: [body.documentId] })
      .expect(200)
    expect((await log(PENSION)).slice(0, 3)).toEqual([
      "Deleted 'Ours'",
      "Changed the KYC template 'Ours'",
      "Added the KYC template 'Chart'",
    ])
  })
})

describe('the activity log', () => {
  test('records what an account loses with a deleted user', async () => {
    const { admin, log } = await open()
    await setManager(admin, ITALIAN, MANAGER.userId)
    await admin.post(`${M}/users/deleteUser`).send(MANAGER).expect(200)
    expect(await log(ITALIAN)).toContain('The account lost Willem van Dijk as its relationship manager')
    expect(await log(PENSION)).toContain('The account lost Willem van Dijk as its deal captain')
  })

  test('names the deal captains who come and go', async () => {
    const { admin, log } = await open()
    await setProcess(admin, PENSION, [])
    await setProcess(admin, PENSION, [MANAGER.userId])
    expect(await log(PENSION)).toEqual(
      expect.arrayContaining(['Made Willem van Dijk a deal captain', 'Removed Willem van Dijk as a deal captain']),
    )
  })

  test("records a draft that staff save on a client's behalf, but not the client's own", async () => {
    const { captain, client, log } = await open()
    for (const user of [captain, client])
      await user
        .post(`${API}/documents/req-101?type=draft`)
        .send({ clientId: PENSION, clientComment: 'Soon' })
        .expect(200)
    expect((await log(PENSION)).filter((line) => line.startsWith('Saved a draft'))).toHaveLength(1)
  })

  test('records the edit of a shared document for each of its accounts', async () => {
    const { publish, admin, log } = await open()
    const id = await publish({ clientIds: [PENSION, ITALIAN] })
    await admin.patch(`${API}/documents/${id}`).send({ title: 'Outlook 2' }).expect(200)
    expect([(await log(PENSION))[0], (await log(ITALIAN))[0]]).toEqual(["Changed 'Outlook 2'", "Changed 'Outlook 2'"])
  })

  test('records the download of a fund document, but not its listing or a probe', async () => {
    const { client, log } = await open()
    const funds = await client.post('/csp-funds-api/v1/funds/client/getMyFunds').send({ clientId: PENSION })
    const before = await log(PENSION)
    const { body } = await client
      .post(`/csp-funds-api/v1/funds/${funds.body.data[0].isin}/documents/getLatestDocuments`)
      .send({ clientId: PENSION })
    await (await fetch(body[0].url, { headers: { Range: 'bytes=0-0' } })).arrayBuffer()
    expect(await log(PENSION)).toEqual(before)
    await (await fetch(body[0].url)).arrayBuffer()
    expect((await log(PENSION)).slice(0, 2)).toEqual([expect.stringMatching(/^Downloaded '.+\.pdf'$/), before[0]])
  })

  test('records a document when storage serves it, and staff download a general one for each of their accounts', async () => {
    const { publish, admin, regional, client, log } = await open()
    const documentIds = [await publish({ title: 'Outlook', clientIds: [PENSION, ITALIAN] })]
    const linkFor = async (user, body) => (await user.post(`${API}/documents/download`).send(body).expect(200)).body.url
    const use = async (url, headers = {}) => (await fetch(url, { headers })).arrayBuffer()
    const downloads = async () =>
      (await Promise.all([PENSION, ITALIAN].map(log))).map(
        (all) => all.filter((line) => line === "Downloaded 'Outlook'").length,
      )

    const link = await linkFor(client, { clientId: PENSION, documentIds })
    await use(link, { Range: 'bytes=0-0' })
    expect(await downloads()).toEqual([0, 0])
    await use(link)
    expect(await downloads()).toEqual([1, 0])
    await use(await linkFor(regional, { documentIds }))
    expect(await downloads()).toEqual([2, 0])
    const archive = await linkFor(admin, { documentIds: [...documentIds, 'doc-10001'] })
    await use(archive, { Range: 'bytes=0-0' })
    await use(archive)
    expect(await downloads()).toEqual([3, 1])
  })

  test('calls widgets and videos by their names', async () => {
    const { admin, log } = await open()
    const change = (body) =>
      admin
        .patch(`${M}/client-accounts/widgets/widgetCode`)
        .send({ clientAccountId: PENSION, ...body })
        .expect(200)
    await change({ widgetCode: 'FUNDS_FAVORITES', enabled: false })
    await change({ widgetCode: 'VIDEO_CARD', enabled: true, widgetProperty: 'video-coverage-ratio' })
    const [video, funds] = await log(PENSION)
    expect(funds).toBe('Disabled the widget Funds')
    expect(video).toMatch(/^Featured the video '[^-]*coverage ratio/i)
  })
})

test('a recipient who was added with mail off gets none after a later edit', async () => {
  const { sandbox, admin, publish, day, mailTo } = await open()
  const id = await publish({ publicationDate: day(2), sendNotifications: true })
  await admin
    .patch(`${API}/access-list/${id}`)
    .send({ clientIds: [PENSION, ITALIAN], sendNotifications: false })
    .expect(200)
  await admin.patch(`${API}/documents/${id}`).send({ title: 'Outlook 2', sendNotifications: true }).expect(200)
  await sandbox.advanceClock(3 * DAY_SECONDS)
  const subjects = async (email) => (await mailTo(email)).map(({ subject }) => subject)
  expect(await subjects('client@pension.example')).toContain('New document: Outlook 2')
  expect(await subjects('outsider@fondo.example')).not.toContain('New document: Outlook 2')
})

describe("a client's draft", () => {
  const answer = async (user, type, fields = {}) =>
    user
      .post(`${API}/documents/req-101?type=${type}`)
      .send({ clientId: PENSION, files: [await user.upload('List.pdf')], ...fields })

  test('is kept from staff until it is submitted, and then names who did', async () => {
    const { admin, captain, client, details } = await open()
    await answer(client, 'draft', { clientComment: 'Not final' })
    const [{ fileId }] = (await details(client, 'req-101', PENSION)).body.revisions[0].files
    for (const [staff, clientId] of [
      [admin, undefined],
      [admin, PENSION],
      [captain, PENSION],
    ]) {
      expect((await details(staff, 'req-101', clientId)).body.revisions[0]).toMatchObject({
        files: [],
        clientComment: null,
        isWithheld: true,
      })
      await staff.post(`${API}/files/download`).query({ clientId }).send({ documentId: 'req-101', fileId }).expect(404)
    }
    expect((await answer(captain, 'submit')).status).toBe(409)

    await answer(client, 'submit', { files: [] })
    expect((await details(admin, 'req-101')).body.revisions[0]).toMatchObject({
      files: [{ fileId }],
      clientComment: 'Not final',
      submittedBy: 'Sanne de Vries',
    })
  })

  test('that staff began stays theirs to see, until the client adds to it', async () => {
    const { captain, client, details } = await open()
    const filesSeen = async () => (await details(captain, 'req-101', PENSION)).body.revisions[0].files.length
    await answer(captain, 'draft')
    expect(await filesSeen()).toBe(1)
    await answer(client, 'draft')
    expect(await filesSeen()).toBe(0)
  })
})

test('without a deal captain, an answer goes to the relationship manager, and without one to the admins', async () => {
  const { sandbox, admin, client } = await open()
  async function mailedAbout(title) {
    const files = [await client.upload('Note.pdf')]
    await client.post(`${API}/upload/client-document-request`).send({ clientId: PENSION, title, files }).expect(200)
    return (await sandbox.mail()).flatMap(({ to, subject }) => (subject.includes(title) ? [to] : []))
  }
  await setProcess(admin, PENSION, [])
  expect(await mailedAbout('First')).toEqual(['manager@assetmanager.example'])
  await setManager(admin, PENSION, null)
  expect(await mailedAbout('Second')).toEqual(
    expect.arrayContaining(['admin@assetmanager.example', 'admin.nl@assetmanager.example']),
  )
})
