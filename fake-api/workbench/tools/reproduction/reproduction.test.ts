import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { openDatabase } from '~db/database'
import { eicarText } from '~seeds/samples/eicar'
import { readZip } from '~fake/storage/read-zip'
import { zipOf } from '../scenarios/upload-files'
import { agentFor, CLIENT, DOCUMENTS, ownFake, upload } from '~workbench/testing/own-fake'

const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer())

async function entriesOf(bytes) {
  const entries = {}
  for await (const entry of readZip(bytes)) entries[entry.name] = await buffer(await entry.open())
  return entries
}

test('a reproduction file round-trips between two instances, days later', async () => {
  const [here, there] = [await ownFake(), await ownFake()]
  const original = await here.control.sandbox('default')
  await original.advanceClock(7200)
  const contents = Buffer.from(Array.from({ length: 70_000 }, (_, index) => index % 251))
  const { key } = await upload(await agentFor(original), contents)
  const { db } = here.workbench.sandboxes.get('default')
  db.$client.exec(`
    update files set sample = null, blobId = (select blobId from uploads where key = '${key}') where id = 'file-105';
    insert into mail ("to", subject, text, sentAt) values ('${CLIENT}', 'Hello', 'See ${original.portalUrl}?to=%2Flogin', '2030-01-01T00:00:00.000Z')`)
  await original.addFault({ match: { endpoint: 'listDocuments' }, effect: { kind: 'status', status: 503 }, skip: 1 })
  await (await agentFor(original)).post(`${DOCUMENTS}/documents`).send({ clientAccountId: 'acc-1001' }).expect(200)
  await original.setScanner({ outcome: 'malware' })
  await original.overrideConfig({ productName: 'Elsewhere', portfolioHost: null })
  const { now } = await original.state()
  const file = await original.export({ as: CLIENT, to: '/document-store/acc-1001?page=2' })

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 5 * 86_400_000 })
  onTestFinished(() => vi.useRealTimers())
  const copy = await there.control.importSandbox(file)

  const state = await copy.state()
  expect(state).toMatchObject({
    place: { as: CLIENT, to: '/document-store/acc-1001?page=2' },
    config: { productName: 'Elsewhere' },
  })
  expect(state.config).not.toHaveProperty('portfolioHost')
  expect(Math.abs(Date.parse(state.now) - Date.parse(now))).toBeLessThan(60_000)
  expect((await copy.mail())[0].text).toBe(`See ${copy.portalUrl}?to=%2Flogin`)
  const agent = await agentFor(copy)
  await agent.post(`${DOCUMENTS}/documents`).send({ clientAccountId: 'acc-1001' }).expect(503)
  await agent.post(`${DOCUMENTS}/file-status`).send({ key }).expect(200, { status: 'FAILED' })
  const { body } = await agent
    .post(`${DOCUMENTS}/documents/download`)
    .send({ clientId: 'acc-1001', documentIds: ['req-105'] })
    .expect(200)
  expect((await bytesOf(await fetch(body.url))).equals(contents)).toBe(true)
})

test('a damaged, oversized or newer file is refused, and changes nothing', async () => {
  const { control, dataDir, http } = await ownFake({ limits: { reproductionBytes: 40 * 1024 ** 2 } })
  const sandbox = await control.createSandbox()
  await upload(await agentFor(sandbox), 'The uploaded bytes')
  const good = await bytesOf(await sandbox.export())
  const entries = await entriesOf(good)
  const manifest = JSON.parse(entries['manifest.json'])
  const withManifest = (changes) =>
    zipOf({ ...entries, 'manifest.json': Buffer.from(JSON.stringify({ ...manifest, ...changes })) })
  const withSql = (sql) => {
    const { $client } = openDatabase(entries['data.sqlite'])
    return zipOf({ ...entries, 'data.sqlite': $client.exec(sql).serialize() })
  }
  const flipped = Buffer.from(good)
  flipped[good.indexOf('The uploaded bytes')] ^= 1

  const cases = [
    [Buffer.alloc(0), 'not a reproduction file'],
    [good.subarray(0, good.length / 2), 'cut short'],
    [await zipOf({ 'notes.txt': Buffer.from('Hello') }), 'not a reproduction file'],
    [flipped, 'is damaged'],
    [await withManifest({ version: 4, setup: 'different' }), 'newer version of client-portal (format 4'],
    [
      await withManifest({ setup: { ...manifest.setup, start: { to: '//elsewhere.example' } } }),
      'manifest.setup.start.to',
    ],
    [await zipOf({ ...entries, 'data.sqlite': Buffer.from('Not a database'.repeat(100)) }), 'not a database'],
    [await withSql('drop table mail'), 'its tables are not those of this version'],
    [await withSql('insert into __drizzle_migrations (hash, created_at) values (0, 9e15)'), 'newer version'],
    [await withSql("update uploads set blobId = '../../lock'"), 'an uploaded file is missing'],
    [await zipOf({ ...entries, 'files/bomb': Buffer.alloc(41 * 1024 ** 2) }), 'the limit is 40 MB'],
    [Buffer.alloc(41 * 1024 ** 2), 'the limit is 40 MB'],
  ]
  await sandbox.advanceClock(60)
  for (const [bytes, message] of cases) await expect(sandbox.import(new Blob([bytes]))).rejects.toThrow(message)
  await http.post('/__workbench/v1/sandboxes/import').send({}).expect(400)

  expect(await sandbox.state()).toMatchObject({ clockOffsetMs: 60_000, diskBytes: 18 })
  expect(readdirSync(join(dataDir, 'sandbox-files'))).toEqual([sandbox.id])
  expect(await control.send('GET', '/sandboxes')).toHaveLength(2)
})

test('nothing in an imported database runs before its structure is checked', async () => {
  const { control } = await ownFake()
  const entries = await entriesOf(await bytesOf(await (await control.createSandbox()).export()))
  const ENDLESS = 'with recursive n(i) as (select 1 union all select i + 1 from n) select max(i) as created_at from n'
  const renamed = (name) =>
    `pragma writable_schema = on; update sqlite_schema set name = '${name}', sql = replace(sql, 'trap', '${name}') where name = 'trap'`
  const oneVersionBack =
    'delete from __drizzle_migrations where created_at = (select max(created_at) from __drizzle_migrations)'

  for (const sql of [
    `${oneVersionBack}; create trigger trap after insert on __drizzle_migrations begin ${ENDLESS}; end`,
    `create trigger trap after update on world begin ${ENDLESS}; end; ${renamed('sqlite_trap')}`,
    `drop table __drizzle_migrations; create view __drizzle_migrations as ${ENDLESS}`,
    `create index trap on mail (length(hex(zeroblob(id))))`,
    oneVersionBack,
  ]) {
    const database = openDatabase(entries['data.sqlite']).$client.unsafeMode().exec(sql).serialize()
    const file = new Blob([await zipOf({ ...entries, 'data.sqlite': database })])
    await expect(control.importSandbox(file), sql).rejects.toThrow('its tables are not those of this version')
  }
})

test.each([
  ['the test virus', eicarText(), 'clean'],
  ['what the scanner is set to refuse', 'Looks harmless', 'malware'],
])('%s is neither kept nor exported', async (_name, bytes, outcome) => {
  const { control } = await ownFake()
  const sandbox = await control.createSandbox()
  await sandbox.setScanner({ outcome })
  const agent = await agentFor(sandbox)
  const { key } = await upload(agent, bytes)
  await agent.post(`${DOCUMENTS}/file-status`).send({ key }).expect(200, { status: 'FAILED' })
  expect(await sandbox.state()).toMatchObject({ diskBytes: 0 })

  const file = await sandbox.export()
  expect(Object.keys(await entriesOf(await bytesOf(file))).filter((name) => name.startsWith('files/'))).toEqual([])
  const copy = await agentFor(await control.importSandbox(file))
  await copy.post(`${DOCUMENTS}/file-status`).send({ key }).expect(200, { status: 'FAILED' })
})

test('a file that was unpacked and packed again, with its folder, is imported', async () => {
  const { control } = await ownFake()
  const sandbox = await control.createSandbox()
  await upload(await agentFor(sandbox), 'The uploaded bytes')
  const entries = Object.entries(await entriesOf(await bytesOf(await sandbox.export())))
  const repacked = await zipOf({
    ...Object.fromEntries(entries.map(([name, bytes]) => [`bug.repro/${name}`, bytes])),
    '__MACOSX/bug.repro/._manifest.json': Buffer.from('Finder'),
  })
  expect(await (await control.importSandbox(new Blob([repacked]))).state()).toMatchObject({ diskBytes: 18 })
})

test('user and page each default to where the sandbox last was', async () => {
  const { control } = await ownFake()
  const sandbox = await control.createSandbox({ scenario: 'fault-hang' })
  const landing = async (target) => (await (await control.importSandbox(await sandbox.export(target))).state()).place
  const [admin, page] = ['admin@assetmanager.example', '/document-store/acc-1001']
  expect(await landing({ to: '/settings' })).toEqual({ as: CLIENT, to: '/settings' })
  expect(await landing({ as: admin })).toEqual({ as: admin, to: page })
  expect(await landing({ as: '', to: '' })).toEqual({ to: page })
})
