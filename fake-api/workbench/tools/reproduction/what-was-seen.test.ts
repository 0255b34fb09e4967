import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { readZip } from '~fake/storage/read-zip'
import { describeConditions } from '~workbench/protocol/wording'
import { zipOf } from '../scenarios/upload-files'
import { agentFor, CLIENT, DOCUMENTS, ownFake } from '~workbench/testing/own-fake'

const FAIL_ONCE = { match: { endpoint: 'listDocuments' }, effect: { kind: 'status', status: 503 }, times: 1 }

async function lister(sandbox) {
  const agent = await agentFor(sandbox)
  return (page = 1) =>
    agent
      .post(`${DOCUMENTS}/documents`)
      .send({ clientAccountId: 'acc-1001', page })
      .then(
        ({ status }) => status,
        () => 0,
      )
}

/** A sandbox with a tab that has just come to a page. */
async function visited() {
  const { control, workbench } = await ownFake()
  const sandbox = await control.createSandbox()
  const arrive = (inMs = 0) =>
    Object.assign(workbench.sandboxes.get(sandbox.id), {
      place: { as: CLIENT, to: '/document-store/acc-1001' },
      pageOpenedAt: Date.now() + inMs,
    })
  arrive()
  const copy = async (options) => control.importSandbox(await sandbox.export(options))
  return { control, sandbox, arrive, copy, list: await lister(sandbox) }
}

async function repacked(file, change) {
  const entries = {}
  for await (const entry of readZip(Buffer.from(await file.arrayBuffer())))
    entries[entry.name] = await buffer(await entry.open())
  change(entries)
  return new Blob([await zipOf(entries)])
}

test('the error on screen is the error that opens, once, and for the same call', async () => {
  const { sandbox, copy, list } = await visited()
  await sandbox.addFault({ ...FAIL_ONCE, skip: 1 })
  expect([await list(1), await list(2)]).toEqual([200, 503])

  const again = await lister(await copy())
  expect([await again(1), await again(2), await again(2)]).toEqual([200, 503, 200])
  expect((await (await copy({ rearm: false })).state()).faults).toEqual([])
  expect((await (await copy({ to: '/dashboard/acc-1001' })).state()).faults).toEqual([])
})

test('an error that a retry mended, or that was on an earlier page, is not armed again', async () => {
  const { sandbox, arrive, copy, list } = await visited()
  await sandbox.addFault(FAIL_ONCE)
  expect([await list(), await list()]).toEqual([503, 200])
  expect((await (await copy()).state()).faults).toEqual([])

  await sandbox.addFault(FAIL_ONCE)
  expect(await list()).toBe(503)
  arrive(1)
  expect((await (await copy()).state()).faults).toEqual([])
})

test("the network's last failures open too", async () => {
  const { sandbox, copy, list } = await visited()
  await sandbox.setNetwork({ failureRate: 0.5, seed: 3 })
  const pages = [1, 2, 3, 4, 5, 6, 7, 8]
  const first = await Promise.all(pages.map(list))
  const second = await Promise.all(pages.map(list))
  expect(second).not.toEqual(first)
  expect(await Promise.all(pages.map(await lister(await copy())))).toEqual(second)
})

test('the journal travels, without its secrets, and goes on', async () => {
  const { sandbox, copy, list } = await visited()
  await sandbox.addFault(FAIL_ONCE)
  await list()
  await list()
  const imported = await copy()
  await (
    await lister(imported)
  )(2)

  const [own, ...kept] = await imported.journal()
  expect(own.isImported).toBeUndefined()
  const original = await sandbox.journal()
  expect(kept).toEqual(original.map((entry) => ({ ...entry, id: expect.any(Number), isImported: true })))
  expect(kept.map(({ status, request }) => [status, request.headers.authorization])).toEqual([
    [200, 'REDACTED'],
    [503, 'REDACTED'],
  ])
})

test('an import has only the conditions that its sandbox had, also from a file of version 1', async () => {
  const { control, sandbox, copy } = await visited()
  const asVersionOne = async () =>
    control.importSandbox(
      await repacked(await sandbox.export(), (entries) => {
        const { setup, ...manifest } = JSON.parse(entries['manifest.json'])
        const { faults, scanner, config, start } = setup
        const old = { ...manifest, version: 1, setup: { faults, scanner, config, start } }
        entries['manifest.json'] = Buffer.from(JSON.stringify(old))
        delete entries['journal.json']
      }),
    )
  for (const open of [copy, asVersionOne]) expect(describeConditions(await (await open()).state())).toEqual([])
  await sandbox.advanceClock(7200)
  for (const open of [copy, asVersionOne])
    expect(describeConditions(await (await open()).state())).toEqual(['Clock: 2 hours ahead'])
})

test('a pinned day travels, so that a browser gets its time', async () => {
  const { control } = await visited()
  const today = new Date().toISOString().slice(0, 10)
  const copy = await control.importSandbox(await (await control.createSandbox({ today })).export())
  expect(await copy.state()).toMatchObject({ today })
})

test('a file with a wrong journal is refused', async () => {
  const { control, sandbox } = await visited()
  const file = await repacked(await sandbox.export(), (entries) => (entries['journal.json'] = Buffer.from('[{}]')))
  await expect(control.importSandbox(file)).rejects.toThrow('This file cannot be imported: journal.0.id')
})
