import { mkdirSync, openAsBlob, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import Sqlite from 'better-sqlite3'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { packagePath } from '~fake/package-path'
import { personaId } from '~seeds/personas'
import { poolClient } from '~fake/identity/testing/pool-client'
import { readZip } from '~fake/storage/read-zip'
import { agentFor, CLIENT, DOCUMENTS, ownFake, temporaryFolder } from '~workbench/testing/own-fake'

// What each release wrote with its own code. The README there says how to add the next.
const RELEASES = packagePath('fake-api/workbench/testing/releases')

async function unzip(path) {
  const folder = temporaryFolder()
  for await (const entry of readZip(path)) {
    mkdirSync(dirname(join(folder, entry.name)), { recursive: true })
    writeFileSync(join(folder, entry.name), await buffer(await entry.open()))
  }
  return folder
}

/** Every value of every row that the release stored is still there. */
function expectSameRows(path, { $client: current }, except) {
  const old = new Sqlite(path)
  const tables = old.prepare("select name from sqlite_schema where type = 'table'").pluck().all()
  for (const table of tables.filter((name) => !/^(sqlite_|__)/.test(name) && !except.includes(name))) {
    const columns = old
      .pragma(`table_info("${table}")`)
      .map(({ name }) => name)
      .filter((name) => !except.includes(`${table}.${name}`))
    const rowsIn = (sqlite) =>
      sqlite
        .prepare(`select json_array(${columns.map((name) => `quote("${name}")`)}) from "${table}" order by 1`)
        .pluck()
        .all()
    expect(rowsIn(current), table).toEqual(rowsIn(old))
  }
  expect(tables.length).toBeGreaterThan(30)
  old.close()
}

async function expectUsable(sandbox) {
  // Of the three uploads, the one that the scanner refused is not kept.
  expect(await sandbox.state()).toMatchObject({ diskBytes: 'Signed and sealed'.length + 'Outlook'.length })
  const client = await agentFor(sandbox)
  const request = { clientId: 'acc-1001', documentIds: ['req-101'] }
  const { body } = await client.post(`${DOCUMENTS}/documents/download`).send(request).expect(200)
  expect(await (await fetch(body.url)).text()).toBe('Signed and sealed')
  await client.get('/csp-portfolio-api/v1/transactions?clientId=acc-1001').expect(200, /"reference":"T\d+"/)

  await sandbox.advanceClock(200 * 86_400)
  expect((await sandbox.mail()).map(({ subject }) => subject)).toContain('New document: Überblick for next year')
  const found = await (
    await agentFor(sandbox)
  )
    .post(`${DOCUMENTS}/documents?search=uberblick+next`)
    .send({ clientAccountId: 'acc-1001' })
  expect(found.body.total).toBe(1)
}

async function expectDataSince020(sandbox, { $client: sqlite }) {
  await sandbox.setPool({ mfa: 'optional', rememberDevices: true })
  const { sdk, signIn } = poolClient(sandbox)
  expect(await signIn('multi@consultant.example')).toMatchObject({ ChallengeName: 'EMAIL_OTP' })
  const { Devices } = await sdk.listDevices({
    AccessToken: (await sandbox.tokens('multi@consultant.example')).accessToken,
  })
  expect(Devices[0].DeviceAttributes).toContainEqual({ Name: 'device_name', Value: 'Kept laptop' })

  const values = (query, ...parameters) =>
    sqlite
      .prepare(query)
      .pluck()
      .all(...parameters)
  expect(values('select lastRegion from users where id = ?', personaId('outsider@fondo.example'))).toEqual(['IT'])
  expect(values('select clientComment from revisions where isSavedByStaff')).toEqual(['Begun by staff'])
}

async function expectConditionsSince020(sandbox) {
  expect(await sandbox.state()).toMatchObject({
    dialect: 'sparse',
    network: { latencyMs: [1, 2], seed: 7 },
    pool: { mfa: 'optional', rememberDevices: true, rotateRefreshTokens: true },
    clockMovedMs: 7200 * 1000,
    doneSteps: [1],
  })
  await sandbox.expectCalls({ endpoint: 'updateUserAccounts', status: 200 }, 1)
  await sandbox.setDialect('exact')
  const client = sandbox.as(CLIENT)
  await expect(client.call('listWatchlist', { body: { clientId: 'acc-1001' } })).rejects.toThrow('502: Seen at night')
  expect(await client.call('getUserDetails')).toMatchObject({ email: 'patched@pension.example' })
}

describe.each(readdirSync(RELEASES).filter((name) => /^\d/.test(name)))('what release %s wrote', (release) => {
  const isSince020 = release !== '0.1.0'
  const [folderZip, reproduction] = ['data-folder.zip', 'bug.repro.zip'].map((name) => join(RELEASES, release, name))

  test('a data folder opens whole, with the writes that were still in its log', async () => {
    const { now } = JSON.parse(readFileSync(join(await unzip(reproduction), 'manifest.json'), 'utf8'))
    const dataDir = await unzip(folderZip)
    // On the day that it was left, so that nothing has aged.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse(now) - 7200 * 1000 })
    onTestFinished(() => vi.useRealTimers())
    const { control, workbench } = await ownFake({ dataDir })

    expectSameRows(
      join(await unzip(folderZip), 'default-demo-1/data.sqlite'),
      workbench.sandboxes.get('default').db,
      [],
    )
    const sandbox = await control.sandbox('default')
    if (isSince020) await expectDataSince020(sandbox, workbench.sandboxes.get('default').db)
    await expectUsable(sandbox)
  })

  test('a reproduction file opens whole, with its conditions', async () => {
    const { control, workbench } = await ownFake()
    const sandbox = await control.importSandbox(await openAsBlob(reproduction))

    const renewed = ['sign_ins', 'replaced_tokens', 'world.secret', 'world.clockOffsetMs']
    expectSameRows(join(await unzip(reproduction), 'data.sqlite'), workbench.sandboxes.get(sandbox.id).db, renewed)
    expect(await sandbox.state()).toMatchObject({
      place: { as: CLIENT, to: '/document-store/acc-1001?page=2' },
      config: { productName: 'Kept Portal' },
      scanner: { outcome: 'malware', afterPolls: 1 },
    })
    expect((await sandbox.state()).faults.slice(isSince020 ? 1 : 0)).toMatchObject([
      { match: { endpoint: 'listCategories' }, times: 2 },
      { effect: { kind: 'delay', ms: 5 } },
    ])
    if (isSince020) {
      await expectConditionsSince020(sandbox)
      await expectDataSince020(sandbox, workbench.sandboxes.get(sandbox.id).db)
    }
    await (
      await agentFor(sandbox)
    )
      .post(`${DOCUMENTS}/get-category-list`)
      .send({})
      .expect(503, /Down for the night/)
    await expectUsable(sandbox)
  })
})
