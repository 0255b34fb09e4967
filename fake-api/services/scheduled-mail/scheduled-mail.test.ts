import { describe, expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { API, openWorld } from '../documents/management/testing/world'

const fake = useFake()
const CLIENT = 'client@pension.example'
const FINANCIAL = 'financial@pension.example'
const OUTSIDER = 'outsider@fondo.example'

/** A world on 10 March of next year, so that every run crosses the same months. */
async function openInMarch() {
  const sandbox = await fake.sandbox()
  const year = new Date().getUTCFullYear() + 1
  const moveTo = async (monthAndDay) => {
    const { now } = await sandbox.advanceClock(0)
    await sandbox.advanceClock(Math.round((Date.parse(`${year}-${monthAndDay}T12:00Z`) - Date.parse(now)) / 1000))
  }
  await moveTo('03-10')
  const earlier = (await sandbox.mail()).length
  return {
    ...(await openWorld({ sandbox: () => sandbox })),
    year,
    moveTo,
    async received(email, subjectStart) {
      const all = await sandbox.mail()
      return all
        .slice(0, all.length - earlier)
        .filter(({ to, subject }) => to === email && subject.startsWith(subjectStart))
    },
    async switchOff(email, path, type) {
      const user = await sandbox.as(email)
      const { userId } = (await user.get('/csp-accounts-api/v1/user-details')).body
      await user.patch(path).send({ userId, type, value: false }).expect(200)
    },
  }
}
const DOCUMENT_SETTINGS = '/csp-notification-api/v1/notification'
const FUND_SETTINGS = '/csp-accounts-api/v1/fund-documents/notifications-config'
const subjects = (mails) => mails.map(({ subject }) => subject)

describe('a scheduled document', () => {
  test('is mailed once, on its day, if notifications were asked for', async () => {
    const { publish, admin, moveTo, received, day } = await openInMarch()
    const loud = await publish({ title: 'Loud', publicationDate: day(2), sendNotifications: true })
    const quiet = await publish({ title: 'Quiet', publicationDate: day(2) })
    const willMail = async (id) => (await admin.get(`${API}/access-list/${id}`)).body.sendNotifications
    expect([await willMail(loud), await willMail(quiet)]).toEqual([true, false])
    await moveTo('03-11')
    expect(await received(CLIENT, 'New document')).toEqual([])
    for (const date of ['03-12', '03-13']) {
      await moveTo(date)
      expect(subjects(await received(CLIENT, 'New document'))).toEqual(['New document: Loud'])
    }
  })

  test('follows the edits, recipients and settings that hold on that day', async () => {
    const { publish, admin, moveTo, received, switchOff, day } = await openInMarch()
    const schedule = (title, fields = {}) =>
      publish({ title, publicationDate: day(2), sendNotifications: true, categoryIds: ['cat-reports'], ...fields })
    const edit = (id, changes) => admin.patch(`${API}/documents/${id}`).send(changes).expect(200)
    await edit(await schedule('Draft'), { title: 'Renamed' })
    await edit(await schedule('Silenced'), { sendNotifications: false })
    await edit(await schedule('Postponed'), { publicationDate: day(9) })
    await edit(await schedule('Moved'), { clientIds: ['acc-1003'], sendNotifications: true })
    await schedule('Over', { expirationDate: day(2) })
    await admin
      .post(`${API}/documents/delete-documents`)
      .send({ documentIds: [await schedule('Deleted')] })
      .expect(200)
    await switchOff(FINANCIAL, DOCUMENT_SETTINGS, 'instantUpdates')
    await moveTo('03-13')
    expect(subjects(await received(CLIENT, 'New document'))).toEqual(['New document: Renamed'])
    expect(subjects(await received(OUTSIDER, 'New document'))).toEqual(['New document: Moved'])
    expect(await received(FINANCIAL, 'New document')).toEqual([])
  })
})

describe('the monthly overview', () => {
  test('lists what each role can open, also without instant updates, and skips an empty month', async () => {
    const { publish, moveTo, received, switchOff, year, day } = await openInMarch()
    await publish({ title: 'Policy', categoryIds: ['cat-legal'] })
    await publish({ title: 'Fees', categoryIds: ['cat-invoices'] })
    await publish({ title: 'Lapsed', expirationDate: day(1) })
    await switchOff(CLIENT, DOCUMENT_SETTINGS, 'instantUpdates')
    await moveTo('03-31')
    expect(await received(CLIENT, 'Your documents')).toEqual([])
    await moveTo('04-01')
    await moveTo('05-01')
    const listed = async (email) =>
      (await received(email, 'Your documents')).map(({ subject, text }) => [subject, text.match(/^.+(?=\nhttp)/gm)])
    expect(await listed(CLIENT)).toEqual([[`Your documents of March ${year}`, ['Policy', 'Fees']]])
    expect(await listed(FINANCIAL)).toEqual([[`Your documents of March ${year}`, ['Fees']]])
    expect(await listed(OUTSIDER)).toEqual([])
  })

  test.each(['monthlyUpdates', 'documentNotifications'])('is not sent with %s off', async (type) => {
    const { publish, moveTo, received, switchOff } = await openInMarch()
    await publish({ clientIds: ['acc-1001', 'acc-1003'] })
    await switchOff(CLIENT, DOCUMENT_SETTINGS, type)
    await moveTo('04-01')
    expect(await received(CLIENT, 'Your documents')).toEqual([])
    expect(await received(OUTSIDER, 'Your documents')).toHaveLength(1)
  })
})

describe('new fund documents', () => {
  const KINDS = {
    fundFactsheets: 'Fact sheet',
    fundCommentaries: 'Commentary',
    fundReports: 'Annual report',
    fundLegalDocuments: 'Prospectus',
  }
  const kindsIn = ({ text }) => Object.values(KINDS).filter((kind) => text.includes(`- ${kind}.pdf`))

  test('appear in their cycle, and are mailed for My funds and the watchlist alone', async () => {
    const { sandbox, moveTo, received, year } = await openInMarch()
    const factSheet = async () => {
      const client = await sandbox.as(CLIENT)
      const { body } = await client
        .post('/csp-funds-api/v1/funds/LU9100000009/documents/getLatestDocuments')
        .send({ clientId: 'acc-1001' })
        .expect(200)
      return body.find(({ documentType }) => documentType === 'FACT SHEET')
    }
    const { totalCount } = await factSheet()
    await moveTo('04-01')
    await moveTo('06-15')
    expect(await factSheet()).toMatchObject({ publicationDate: `${year}-06-01`, totalCount: totalCount + 3 })
    const [june, april] = await received(CLIENT, 'New fund documents')
    expect([kindsIn(april), kindsIn(june)]).toEqual([Object.values(KINDS), ['Fact sheet', 'Commentary']])
    // Eight in My funds, and three on the watchlist.
    expect(june.text.match(/Fact sheet/g)).toHaveLength(11)
  })

  test.each(Object.entries(KINDS))('%s off leaves out the %s', async (type, kind) => {
    const { moveTo, received, switchOff } = await openInMarch()
    await switchOff(CLIENT, FUND_SETTINGS, type)
    await moveTo('04-01')
    expect((await received(CLIENT, 'New fund documents')).map(kindsIn)).toEqual([
      Object.values(KINDS).filter((other) => other !== kind),
    ])
  })

  test('are not mailed with fund notifications off', async () => {
    const { moveTo, received, switchOff } = await openInMarch()
    await switchOff(CLIENT, FUND_SETTINGS, 'fundNotifications')
    await moveTo('04-01')
    expect(await received(CLIENT, 'New fund documents')).toEqual([])
  })
})
