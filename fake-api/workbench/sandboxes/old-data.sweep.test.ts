import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { migrate } from 'drizzle-orm/better-sqlite3/migrator'
import { decodeJwt } from 'jose'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { openDatabase } from '~db/database'
import { DAY_MS, toCalendarDate } from '~db/domain/dates'
import { packagePath } from '~fake/package-path'
import { passwordKey } from '~db/domain/password'
import { personaId } from '~seeds/personas'
import { readZip } from '~fake/storage/read-zip'
import { zipOf } from '~workbench/tools/scenarios/upload-files'
import { agentFor, CLIENT, DOCUMENTS, ownFake, temporaryFolder, upload } from '~workbench/testing/own-fake'

function letDaysPass(days) {
  const now = Date.now() + days * DAY_MS
  vi.useFakeTimers({ toFake: ['Date'] }).setSystemTime(now)
  onTestFinished(() => vi.useRealTimers())
}

async function passwordAge(sandbox, email) {
  const claims = decodeJwt((await sandbox.tokens(email)).idToken)
  return Math.floor((claims.iat * 1000 - Date.parse(claims['custom:passwordUpdatedDate'])) / DAY_MS)
}

describe('a default sandbox that was seeded months ago', () => {
  test('keeps the published password at its seeded age, and is seeded for today by a reset', async () => {
    letDaysPass(0)
    const seededOn = toCalendarDate(new Date())
    const first = await ownFake()
    const changedId = personaId('financial@pension.example')
    first.workbench.sandboxes
      .get('default')
      .db.$client.prepare("update credentials set salt = 'ab', passwordKey = ? where userId = ?")
      .run(passwordKey(changedId, 'Chosen-1!', 'ab'), changedId)
    await first.stop()

    letDaysPass(200)
    const sandbox = await (await ownFake({ dataDir: first.dataDir })).control.sandbox('default')
    expect(await passwordAge(sandbox, CLIENT)).toBe(10)
    expect(await passwordAge(sandbox, 'expired@pension.example')).toBe(91)
    expect(await passwordAge(sandbox, 'financial@pension.example')).toBe(210)
    expect(await sandbox.state()).toMatchObject({ seededOn })
    expect(await sandbox.reset()).toMatchObject({ seededOn: toCalendarDate(new Date()) })
  })

  test('does so without a restart, while a moved clock still ages the password', async () => {
    letDaysPass(0)
    const sandbox = await (await ownFake({ limits: { idleMs: 20 } })).control.sandbox('default')
    await sandbox.advanceClock(85 * 86_400)
    letDaysPass(200)
    await expect.poll(() => passwordAge(sandbox, CLIENT), { timeout: 20_000 }).toBe(95)
  })
})

const MIGRATIONS = packagePath('db/migrations')
const journal = JSON.parse(readFileSync(join(MIGRATIONS, 'meta/_journal.json'), 'utf8'))

/** The same rows, in a database that has had only the first `count` migrations. */
function asOlderVersion(database, count) {
  const folder = temporaryFolder()
  const entries = journal.entries.slice(0, count)
  mkdirSync(join(folder, 'meta'))
  writeFileSync(join(folder, 'meta/_journal.json'), JSON.stringify({ ...journal, entries }))
  for (const { tag } of entries) copyFileSync(join(MIGRATIONS, `${tag}.sql`), join(folder, `${tag}.sql`))
  writeFileSync(join(folder, 'current.sqlite'), database)

  const db = openDatabase(':memory:')
  migrate(db, { migrationsFolder: folder })
  const sqlite = db.$client
  sqlite.pragma('foreign_keys = off')
  sqlite.prepare('attach ? as current').run(join(folder, 'current.sqlite'))
  const counts = rowCounts(sqlite)
  for (const table of Object.keys(counts)) {
    const columns = sqlite.pragma(`main.table_info("${table}")`).map(({ name }) => `"${name}"`)
    counts[table] = sqlite
      .prepare(`insert into main."${table}" select ${columns} from current."${table}"`)
      .run().changes
  }
  const bytes = sqlite.serialize()
  sqlite.close()
  return { bytes, counts }
}

function rowCounts(sqlite) {
  const tables = sqlite
    .prepare(
      "select name from main.sqlite_master where type = 'table' and name not glob 'sqlite_*' and name not glob '__*'",
    )
    .pluck()
    .all()
  const count = (table) => sqlite.prepare(`select count(*) from main."${table}"`).pluck().get()
  return Object.fromEntries(tables.map((table) => [table, count(table)]))
}

test.each(journal.entries.slice(1).map(({ tag, idx }) => [tag, idx]))(
  'a data folder and a reproduction file from before %s open whole',
  async (_tag, applied) => {
    const first = await ownFake()
    const original = await first.control.sandbox('default')
    const client = await agentFor(original)
    const { key } = await upload(client, 'Signed and sealed')
    await client.post(`${DOCUMENTS}/file-status`).send({ key }).expect(200)
    const answer = { clientId: 'acc-1001', files: [{ key, name: 'Deed.pdf' }] }
    await client.post(`${DOCUMENTS}/documents/req-101`).send(answer).expect(200)
    const entries = {}
    for await (const entry of readZip(Buffer.from(await (await original.export()).arrayBuffer())))
      entries[entry.name] = await buffer(await entry.open())
    await first.stop()

    const { bytes, counts } = asOlderVersion(entries['data.sqlite'], applied)
    expect(counts).toMatchObject({ documents: 1000, uploads: 1 })
    writeFileSync(join(first.dataDir, 'default-demo-1/data.sqlite'), bytes)
    const { control, workbench } = await ownFake({ dataDir: first.dataDir })
    const imported = await control.importSandbox(new Blob([await zipOf({ ...entries, 'data.sqlite': bytes })]))

    // An import signs everybody out.
    delete counts.sign_ins
    for (const sandbox of [await control.sandbox('default'), imported]) {
      expect(rowCounts(workbench.sandboxes.get(sandbox.id).db.$client)).toMatchObject(counts)
      const { body } = await (
        await agentFor(sandbox)
      )
        .post(`${DOCUMENTS}/documents/download`)
        .send({ clientId: 'acc-1001', documentIds: ['req-101'] })
        .expect(200)
      expect(await (await fetch(body.url)).text()).toBe('Signed and sealed')
      await sandbox.advanceClock(40 * 86_400)
      expect((await sandbox.mail()).map(({ subject }) => subject)).toContain('New fund documents')
    }
  },
)
