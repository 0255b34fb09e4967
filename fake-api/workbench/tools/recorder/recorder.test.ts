import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { personaId } from '~seeds/personas'
import { beginAppSetUp } from '~fake/identity/authenticator'
import { inviteToPool } from '~fake/identity/directory'
import { Mailbox } from '~fake/world/mailbox'
import { BADGE_PATH } from '~workbench/protocol/badge'
import { MAX_STEPS, TEMPORARY_PASSWORD } from '~workbench/protocol/scenario/locator'
import { agentFor, CLIENT, DOCUMENTS, ownFake, temporaryFolder } from '~workbench/testing/own-fake'

const PLACE = { as: CLIENT, to: '/document-store/acc-1001' }
const FAULT = { match: { endpoint: 'listDocuments' }, effect: { kind: 'status', status: 503 } }

async function setUp(options) {
  const folder = temporaryFolder()
  const fake = await ownFake({ scenarios: [folder] })
  const sandbox = await fake.control.createSandbox(options)
  const send = (reports) => fake.http.post(`${BADGE_PATH}/${sandbox.id}/recorder/reports`).send(reports)
  const inPage = (page, ...steps) =>
    send(
      [undefined, ...steps].map((step) => ({ pageId: 'first', arrival: 'linked', place: PLACE, ...page, step })),
    ).expect(200)
  const state = () => fake.control.send('GET', `/sandboxes/${sandbox.id}/recorder`)
  const steps = async () => (await state()).steps.filter(({ settle }) => !settle)
  /** As the workbench reads the saved file. */
  const saved = async (names) => {
    writeFileSync(join(folder, 'saved.yaml'), await sandbox.recordedScenario(names))
    return fake.control.send('GET', '/scenarios/saved')
  }
  return { ...fake, sandbox, send, inPage, state, steps, saved }
}

test('the conditions at the start set the replay up as the sandbox was', async () => {
  const { control, sandbox, inPage, saved } = await setUp({ dialect: 'loose' })
  await sandbox.create.document({ title: '007', accountId: 'acc-1001' })
  await sandbox.addFault({ ...FAULT, skip: 1, times: 3 })
  await sandbox.setScanner({ outcome: 'malware' })
  await sandbox.advanceClock(7200)
  const agent = await agentFor(sandbox)
  for (const status of [200, 503])
    await agent.post(`${DOCUMENTS}/documents`).send({ clientAccountId: 'acc-1001' }).expect(status)
  await sandbox.record()
  await inPage({}, { see: '007' })

  expect(await saved({ title: ' Fees: #1 ' })).toMatchObject({
    title: 'Fees: #1',
    area: 'Recorded',
    persona: CLIENT,
    page: PLACE.to,
    data: [{ create: 'document', values: { title: '007' } }],
    expect: [{ see: '007' }],
  })
  const copy = await (await control.createSandbox({ scenario: 'saved' })).state()
  expect(copy).toMatchObject({ dialect: 'loose', clockMovedMs: 7_200_000, scanner: { outcome: 'malware' } })
  expect(copy.faults).toEqual([{ ...FAULT, times: 2, matched: 0, id: expect.any(String) }])
})

test("each change of the sandbox is a step, which waits for the page's calls, and a refused one is none", async () => {
  const { sandbox, inPage, saved } = await setUp()
  await sandbox.record()
  await inPage({}, { click: 'Next page' })
  const first = await sandbox.addFault(FAULT)
  await sandbox.addFault({ match: {}, effect: { kind: 'hang' }, times: 1 })
  await expect(sandbox.addFault({ ...FAULT, match: { endpoint: 'listDocs' } })).rejects.toThrow('listDocs')
  await sandbox.removeFault(first.id)
  await sandbox.setScanner({ outcome: 'timeout' })
  await sandbox.advanceClock(5400)
  await sandbox.setNetwork({ latencyMs: [1, 2] })
  await sandbox.setDialect('sparse')
  await sandbox.setPool({ mfa: 'optional' })
  await sandbox.changeData([{ create: 'fund' }])
  await inPage({}, { see: 'Done' })
  await sandbox.record(false)
  await sandbox.clearFaults()

  const hang = { addFault: { match: {}, effect: { kind: 'hang' }, times: 1 } }
  expect((await saved()).steps).toMatchObject([
    { click: 'Next page' },
    { settle: true },
    { addFault: FAULT },
    hang,
    { clearFaults: true },
    hang,
    { setScanner: { outcome: 'timeout' } },
    { advanceClock: 5400 },
    { setNetwork: { latencyMs: [1, 2] } },
    { setDialect: 'sparse' },
    { setPool: { mfa: 'optional' } },
    { changeData: [{ create: 'fund' }] },
  ])
  expect(await sandbox.recordedScenario()).toContain('advanceClock: 90 minutes')
})

test('what was typed is read back to the character', async () => {
  const { sandbox, inPage, saved } = await setUp()
  const typed = ['', ' a ', '012345', '1.50', 'null', 'yes', '* x', '# x: y', "it's", 'one\n  two\n', '{n}', '董事会']
  const steps = typed.map((text, index) => ({ fill: `Field ${index}`, with: text }))
  await sandbox.record()
  await inPage({}, ...steps, { see: 'true' })
  expect((await saved()).steps).toEqual(steps)
})

test('keystrokes make one step, and dates and codes are those of the day of the replay', async () => {
  const { sandbox, inPage, steps, workbench } = await setUp()
  const { now } = await sandbox.advanceClock(40 * 86_400)
  const inDays = (days) => new Date(Date.parse(now) + days * 86_400_000).toISOString().slice(0, 10)
  const { db, clock } = workbench.sandboxes.get(sandbox.id)
  new Mailbox(db, clock).send({ to: CLIENT, subject: 'Your code', text: 'It is 481516' })
  await sandbox.record()
  await inPage(
    {},
    ...['48151', '481 516'].map((code) => ({ fill: 'Code', with: code })),
    ...[inDays(-3), inDays(0), inDays(7), '2027-04-31'].map((date, nth) => ({
      fill: 'Date',
      with: date,
      nth: nth + 1,
    })),
    { see: 'Submitted on 3 Sept 2026, 14:05 by Anna' },
  )
  expect((await steps()).map((step) => step.with ?? step.see)).toEqual([
    '{mailCode}',
    '{today-3}',
    '{today}',
    '{today+7}',
    '2027-04-31',
    'Submitted on * by Anna',
  ])
})

test('a double click is one step, and a second factor is typed as it is on the day', async () => {
  const { sandbox, inPage, steps, workbench } = await setUp()
  beginAppSetUp(workbench.sandboxes.get(sandbox.id), personaId(CLIENT))
  const code = await sandbox.code(CLIENT)
  await sandbox.advanceClock(20)
  await sandbox.record()
  await inPage({}, { click: 'Next' }, { click: 'Next' }, { click: 'Next', double: true }, { fill: 'Code', with: '1' })
  await inPage({}, { fill: 'Code', with: code })
  expect(await steps()).toEqual([{ click: 'Next' }, { click: 'Next', double: true }, { typeCode: 'Code', of: CLIENT }])
})

test("an invitation's password is one that recorder and runner know", async () => {
  const { sandbox, workbench } = await setUp()
  const world = workbench.sandboxes.get(sandbox.id)
  const { db, clock } = world
  inviteToPool({ db, clock, mail: new Mailbox(db, clock), portalLink: String }, world.userNamed(CLIENT))
  expect((await sandbox.mail())[0].text).toMatch(TEMPORARY_PASSWORD)
})

test('a page that is loaded anew is reached as the user reached it', async () => {
  const { sandbox, inPage, steps } = await setUp()
  await sandbox.record()
  await inPage({}, { click: 'Next page' })
  await inPage({ pageId: '2', arrival: 'reloaded' })
  await inPage({ pageId: '3', arrival: 'opened', place: { as: CLIENT, to: '/funds?token=abc' } })
  await inPage({ pageId: '4', arrival: 'redirected', place: {} })
  await inPage({ pageId: '5', arrival: 'linked', place: { to: '/login' } })
  expect((await steps()).slice(1)).toEqual([
    { reload: true },
    { goto: '/funds?token=REDACTED' },
    { goto: '/login', as: '' },
  ])
})

test('without a text to expect, the result is the page on which the recording stopped', async () => {
  const { sandbox, inPage, saved, workbench } = await setUp()
  await sandbox.record()
  await inPage({}, { click: 'Funds' })
  workbench.sandboxes.get(sandbox.id).place = { to: '/funds?page=2' }
  await sandbox.record(false)
  workbench.sandboxes.get(sandbox.id).place = { to: '/elsewhere' }
  expect((await saved()).expect).toEqual([{ url: '/funds' }])
})

test('the file says what a replay will not have', async () => {
  const { control, sandbox, inPage, state } = await setUp()
  expect((await sandbox.record()).notes).toEqual([])
  await inPage({}, { click: 'Funds' })
  await sandbox.overrideConfig({ portfolioHost: null })
  expect((await state()).notes).toEqual([expect.stringContaining('configuration was changed')])
  expect(await sandbox.recordedScenario()).toMatch(/^# The configuration was changed/)
  const imported = await control.importSandbox(await sandbox.export())
  expect((await imported.record()).notes).toEqual([expect.stringContaining('reproduction file')])
})

test('a reset ends a recording, and loses none of it', async () => {
  const { control, sandbox, inPage } = await setUp()
  await sandbox.record()
  await inPage({}, { click: 'Funds' }, { see: 'My funds' })
  expect((await sandbox.reset()).recorder).toEqual({ isOn: false, isClosed: true, steps: 2 })
  expect(parse(await sandbox.recordedScenario()).steps).toEqual([{ click: 'Funds' }])
  await expect(sandbox.record()).rejects.toThrow('was reset since this recording')
  await control.send('DELETE', `/sandboxes/${sandbox.id}/recorder`)
  await sandbox.record()
  expect((await sandbox.reset()).recorder).toEqual({ isOn: true, isClosed: false, steps: 0 })
})

test('steps are added and removed by hand, and wrong ones are refused', async () => {
  const { control, sandbox, send, inPage, steps } = await setUp()
  const path = `/sandboxes/${sandbox.id}/recorder/steps`
  await expect(sandbox.recordedScenario()).rejects.toThrow('Nothing has been recorded')
  await sandbox.record()
  await inPage({}, { click: 'One' }, { click: 'Two' })
  await send([{ pageId: 'first', arrival: 'linked', place: PLACE, step: { clack: 'Three' } }]).expect(400)
  await expect(control.send('POST', path, { see: ' ' })).rejects.toThrow('see')
  await control.send('POST', path, { mail: 'New document' })
  await expect(control.send('DELETE', `${path}/0`)).rejects.toThrow('Stop the recording first')
  await sandbox.record(false)
  await control.send('DELETE', `${path}/0`)
  await expect(control.send('DELETE', `${path}/2`)).rejects.toThrow('not found')
  expect(await steps()).toEqual([{ click: 'Two' }, { mail: 'New document' }])
})

test('a recording stops when it is full, and still opens', async () => {
  const { sandbox, inPage, state, saved } = await setUp()
  await sandbox.record()
  for (let batch = 0; batch < 3; batch++) await inPage({}, ...Array(400).fill({ click: 'Next page' }))
  expect(await state()).toMatchObject({ isOn: false, notes: [expect.stringContaining('1,000 steps')] })
  expect((await saved()).steps).toHaveLength(MAX_STEPS)
})

test('a page needs the token to record in `default`, and no other origin may', async () => {
  const { http, control } = await ownFake({ token: 'secret' })
  const start = (id) => http.put(`${BADGE_PATH}/${id}/recorder`).send({ isOn: true })
  const { id } = await control.createSandbox()
  await start('default').expect(401)
  await start(id).set('Origin', 'http://elsewhere.example').expect(403)
  await start(id).expect(200, { isOn: true, isClosed: false, steps: 0 })
})
