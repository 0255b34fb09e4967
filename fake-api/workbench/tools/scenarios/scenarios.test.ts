import { mkdtempSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { agentFor, CLIENT, DOCUMENTS, ownFake, temporaryFolder } from '~workbench/testing/own-fake'

const BASE = 'title: Mine\narea: Mine\npage: /login\nexpect: [{ see: Hello }]\n'

async function withFolder() {
  const folder = temporaryFolder()
  return {
    ...(await ownFake({ scenarios: [folder] })),
    write: (text) => writeFileSync(join(folder, 'mine.yaml'), text),
  }
}

test('every built-in scenario can be read and set up', async () => {
  const { control } = await ownFake()
  const sandbox = await control.createSandbox()
  expect(await control.send('GET', '/scenario-problems')).toEqual([])
  const scenarios = await control.send('GET', '/scenarios')
  expect(scenarios.map(({ id }) => id)).toContain('fault-hang')
  for (const { id } of scenarios) expect((await sandbox.reset({ scenario: id })).scenario).toBe(id)
})

test("a user's scenario sets data, faults, scanner, clock and configuration", async () => {
  const { control, write, workbench } = await withFolder()
  write(
    `\uFEFF${BASE}persona: Client@Pension.example
clock: 1.5 Hours
scanner: { outcome: Timeout }
config: { productName: Mine }
faults: [{ match: { path: /file-status }, effect: { kind: hang } }]
data:
  - { delete: documentRecipients, where: { accountId: [acc-1001, acc-1002] } }
  - { update: users, where: { email: ${CLIENT} }, set: { phone: null, isAltis: true, regions: [NL], createdAt: '{now-2}' } }
  - { insert: categories, values: { id: cat-mine, categoryName: "It's mine" } }
`.replaceAll('\n', '\r\n'),
  )
  const sandbox = await control.createSandbox({ scenario: 'mine' })
  expect(await sandbox.state()).toMatchObject({
    place: { as: CLIENT, to: '/login' },
    clockOffsetMs: 5_400_000,
    scanner: { outcome: 'timeout' },
    config: { productName: 'Mine' },
    faults: [{ effect: { kind: 'hang' } }],
  })
  const list = await (
    await agentFor(sandbox)
  )
    .post(`${DOCUMENTS}/documents`)
    .send({ clientAccountId: 'acc-1001' })
    .expect(200)
  expect(list.body.documents).toEqual([])
  const sqlite = workbench.sandboxes.get(sandbox.id).db.$client
  expect(
    sqlite
      .prepare(
        'select phone, isAltis, regions, round(julianday(?) - julianday(createdAt)) as age from users where email = ?',
      )
      .get(new Date().toISOString(), CLIENT),
  ).toEqual({ phone: null, isAltis: 1, regions: '["NL"]', age: 2 })
  expect(sqlite.prepare("select categoryName from categories where id = 'cat-mine'").pluck().get()).toBe("It's mine")
})

test('a file reads the same however it was saved and named, or is refused with the cause', async () => {
  const folder = temporaryFolder()
  const { control } = await ownFake({ scenarios: [folder] })
  const text = "title: Café \r\narea: UPLOADS\r\npage: '/login '\r\nsteps:\r\nexpect: [{ see: Hello }]\r\n"
  const files = {
    'My Case.YAML': Buffer.from(text),
    'notepad.yml': Buffer.from(`\uFEFF${text}`),
    'wide.yml': Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'ansi.yaml': Buffer.from(text, 'latin1'),
    'blank.yaml': '\r\n',
  }
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes)

  const same = { title: 'Café', area: 'Uploads', page: '/login', steps: [] }
  expect((await control.send('GET', '/scenarios')).slice(-2)).toMatchObject([same, same])
  expect(await control.send('GET', '/scenario-problems')).toEqual([
    'ansi.yaml: The file is not in UTF-8. Save it again with that encoding.',
    'blank.yaml: The file is empty.',
    'wide.yml: The file is not in UTF-8. Save it again with that encoding.',
  ])
  expect((await (await control.createSandbox({ scenario: 'my case.yaml' })).state()).scenario).toBe('My Case')
  await expect(control.createSandbox({ scenario: 'upload-malwer' })).rejects.toThrow("Did you mean 'upload-malware'?")
})

test('a wrong scenario is refused by file and field, and changes nothing', async () => {
  const { control, write } = await withFolder()
  const sandbox = await control.createSandbox()
  await sandbox.advanceClock(1)
  const cases = {
    'steps: [{ clik: Save }]': 'steps.0: Expected one of click, fill',
    'steps: [{ fill: Name }]': 'steps.0.with: Required',
    'steps: [{ click: *Save }]': 'Put quotes around the text that starts with *Save',
    'clock: 3 moons': 'clock: Expected an amount such as',
    'persona: nobody@pension.example': 'persona: There is no user',
    'faults: [{ match: { endpoint: nothing }, effect: { kind: hang } }]': 'faults.0.match.endpoint:',
    'faults: [{ match: {}, effect: { kind: status, status: 200 } }]': 'faults.0.effect.status:',
    'data: [{ delete: people }]': "data.0: There is no table 'people'",
    'data: [{ update: users, set: { mail: x } }]': "data.0: 'users' has no column 'mail'",
    'data: [{ delete: users, where: { id: none } }]': "data.0: No row of 'users' matches",
    'data: [{ create: fund }, { update: documents, set: { importance: High } }]':
      'data.1.set.importance: Expected one of',
    'data: [{ create: user, values: { mail: x } }]': "data.0.values: Unrecognized key 'mail'. Did you mean 'email'?",
    'data: [{ delete: world }]': "data.0: There is no table 'world'",
    'config: { timeout: 1 }': 'config: Unrecognized key',
    'title: Twice': 'Map keys must be unique at line 5',
  }
  for (const [line, message] of Object.entries(cases)) {
    write(BASE + line)
    await expect(sandbox.reset({ scenario: 'mine' })).rejects.toThrow(`mine.yaml: ${message}`)
  }
  expect((await sandbox.state()).clockOffsetMs).toBe(1000)
  expect(await control.send('GET', '/scenario-problems')).toEqual([expect.stringContaining('mine.yaml')])
  await expect(control.createSandbox({ scenario: '../mine' })).rejects.toMatchObject({ status: 404 })
})

test("an upload step's files can be downloaded", async () => {
  const { control, write } = await withFolder()
  write(`${BASE}steps: [{ upload: Café.pdf, size: 1.5 MB }, { upload: [a.png, b.png], png: 300x200 }]`)
  const file = async (path) =>
    Buffer.from(await (await control.request('GET', `/scenarios/mine/steps/${path}`)).arrayBuffer())
  const [pdf, png] = [await file('0/files/Café.pdf'), await file('1/files/b.png')]
  expect([pdf.toString('latin1', 0, 5), pdf.length]).toEqual(['%PDF-', 1_572_864])
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([300, 200])
})

test('numbers and placeholders are read as they were written', async () => {
  const { control, write } = await withFolder()
  write(`${BASE}persona: made@pension.example
faults: [{ match: {}, effect: { kind: delay, ms: 1e1 } }]
data:
  - { create: user, values: { email: made@pension.example, passwordAgeDays: 010 } }
  - { create: document, values: { title: 1.50, publicationDate: {today-3} } }
  - { update: users, where: { email: made@pension.example }, set: { phone: +31201234567, createdAt: { now - 3 } } }
steps:
  - { fill: Code, with: 012345 }
  - { fill: Date, with: {today+7} }
  - { see: 104.20 }
  - { upload: a.pdf, size: 1e3 }
  - changeData: [{ create: request, values: { title: 007 } }]
`)
  expect(await control.send('GET', '/scenarios/mine')).toMatchObject({
    faults: [{ effect: { ms: 10 } }],
    data: [
      { values: { passwordAgeDays: 10 } },
      { values: { title: '1.50', publicationDate: '{today-3}' } },
      { set: { phone: '+31201234567', createdAt: '{now - 3}' } },
    ],
    steps: [
      { with: '012345' },
      { with: '{today+7}' },
      { see: '104.20' },
      { size: 1000 },
      { changeData: [{ values: { title: '007' } }] },
    ],
  })
  expect((await (await control.createSandbox({ scenario: 'mine' })).state()).place.as).toBe('made@pension.example')
})

test('a folder that is renamed hides no other scenario', async () => {
  const [kept, parent] = [temporaryFolder(), temporaryFolder()]
  const lost = mkdtempSync(join(parent, 'mine'))
  writeFileSync(join(kept, 'mine.yaml'), BASE)
  const { control } = await ownFake({ scenarios: [lost, kept] })
  renameSync(lost, join(parent, 'renamed'))
  const ids = (await control.send('GET', '/scenarios')).map(({ id }) => id)
  expect(ids).toEqual(expect.arrayContaining(['fault-hang', 'mine']))
  expect(await control.send('GET', '/scenario-problems')).toEqual([`The scenario folder ${lost} was not found`])
  await control.createSandbox({ scenario: 'fault-hang' })
  await expect(control.createSandbox({ scenario: 'theirs' })).rejects.toThrow(lost)
})
