import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { CLIENT, ownFake } from '~workbench/testing/own-fake'

const fake = useFake()

test('the changes since a checkpoint are rows and fields, without secrets', async () => {
  const sandbox = await fake.sandbox()
  await sandbox.checkpoint('Before the edit')
  expect(await sandbox.changesSince('before the edit')).toEqual([])
  const [{ id: userId }] = (await sandbox.rows('users', { email: CLIENT })).rows
  await sandbox.changeData([
    { update: 'users', where: { email: CLIENT }, set: { isAltis: true } },
    { update: 'credentials', where: { userId }, set: { passwordKey: 'c0ffee' } },
    { insert: 'categories', values: { id: 'cat-mine', categoryName: 'Mine' } },
    { delete: 'account_widgets', where: { accountId: 'acc-1001', widgetCode: 'EVENTS' } },
  ])
  const changes = await sandbox.changesSince('Before the edit')
  expect(changes).toMatchObject(
    [
      { table: 'categories', kind: 'insert', before: null, after: { id: 'cat-mine', isFinancial: false } },
      { table: 'credentials', kind: 'update' },
      { table: 'account_widgets', kind: 'delete', before: { widgetCode: 'EVENTS' }, after: null },
      { table: 'users', kind: 'update', before: { isAltis: false }, after: { isAltis: true } },
    ].sort(
      (a, b) =>
        changes.findIndex(({ table }) => table === a.table) - changes.findIndex(({ table }) => table === b.table),
    ),
  )
  expect(JSON.stringify(changes)).not.toContain('c0ffee')
})

test.for(['a sandbox in memory', 'default'])(
  'a restore of %s brings back data, files, clock, faults and settings',
  async (which) => {
    const own = await ownFake()
    const sandbox = which === 'default' ? await own.control.sandbox('default') : await own.control.createSandbox()
    const client = sandbox.as(CLIENT)
    const [{ url, key }] = await client.call('generateLinks', { body: { numberOfUploads: 1 } })
    await fetch(url, { method: 'PUT', body: 'twelve bytes', headers: { 'x-amz-server-side-encryption': 'AES256' } })
    await sandbox.advanceClock(60)
    await sandbox.setDialect('sparse')
    await sandbox.addFault({ match: { endpoint: 'getUserDetails' }, effect: { kind: 'status', status: 503 }, times: 1 })
    const { madeAt } = await sandbox.checkpoint('one')

    await sandbox.reset()
    await sandbox.advanceClock(86_400)
    const fork = await sandbox.fork('one')
    for (const round of [1, 2]) {
      const state = await sandbox.restore('one')
      expect(state, `round ${round}`).toMatchObject({ dialect: 'sparse', clockMovedMs: 60_000, diskBytes: 12 })
      expect(Date.parse(state.now) - Date.parse(madeAt)).toBeLessThan(30_000)
      await expect(client.call('getUserDetails')).rejects.toMatchObject({ status: 503 })
      expect((await sandbox.rows('uploads', { key })).total).toBe(1)
    }
    await sandbox.operations.call('deleteCheckpoint', { name: 'one' })
    expect(await fork.state()).toMatchObject({ diskBytes: 12, faults: [{ times: 1, matched: 0 }] })
    await expect(sandbox.restore('one')).rejects.toMatchObject({ status: 404 })
  },
)

test('their number and memory are limited, and so is the memory of builders and raw changes', async () => {
  const sandbox = await fake.sandbox()
  for (let index = 1; index <= 20; index++) await sandbox.checkpoint(`c${index}`)
  await expect(sandbox.checkpoint('C1')).rejects.toMatchObject({ status: 409 })
  await expect(sandbox.checkpoint('more')).rejects.toThrow('at most 20 checkpoints')

  const [{ bytes }] = await sandbox.operations.call('listCheckpoints')
  const { control } = await ownFake({ limits: { memoryBytes: 2 * bytes + 100_000 } })
  const tight = await control.createSandbox()
  await tight.checkpoint('one')
  for (const refused of [
    () => tight.checkpoint('two'),
    () => tight.create.documents(2000),
    () => tight.changeData([{ update: 'documents', set: { description: 'x'.repeat(100_000) } }]),
  ])
    await expect(refused()).rejects.toMatchObject({ status: 429, message: expect.stringContaining('or a checkpoint') })
  expect(await tight.changesSince('one')).toEqual([])
  await tight.delete()
  await (await control.createSandbox()).create.documents(2000)
})
