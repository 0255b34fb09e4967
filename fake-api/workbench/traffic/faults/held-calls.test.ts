import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { CLIENT, DOCUMENTS } from '~workbench/testing/own-fake'

const fake = useFake()
const ADMIN = 'admin@assetmanager.example'
const LIST = { body: { clientAccountId: 'acc-1001' }, query: { search: 'Zeppelin' } }

async function start(endpoint, effect, times = 1) {
  const sandbox = await fake.control.sandbox((await fake.sandbox()).id)
  await sandbox.addFault({ match: { endpoint }, effect, times })
  const { idToken } = await sandbox.tokens(ADMIN)
  const ask = (signal?) =>
    fetch(`${sandbox.config.apiHost}${DOCUMENTS}/upload/document-request`, {
      method: 'POST',
      headers: { Authorization: idToken, 'Content-Type': 'application/json' },
      body: JSON.stringify({
        clientId: 'acc-1001',
        title: 'Zeppelin licence',
        descriptionWhatAndHow: 'Please send it',
      }),
      signal,
    })
  const count = async () => (await sandbox.as(CLIENT).call('listDocuments', LIST)).total
  return { sandbox, ask, count }
}

test('a held reply is stale, and a held request sees what happened meanwhile, in any order of release', async () => {
  const { sandbox, count } = await start('listDocuments', { kind: 'hold' })
  await sandbox.addFault({ match: { endpoint: 'listDocuments' }, effect: { kind: 'hold', at: 'request' }, times: 1 })
  const stale = count()
  await sandbox.waitForHeld()
  const fresh = count()
  await sandbox.waitForHeld({ email: CLIENT }, { nth: 2 })
  await sandbox.create.document({ title: 'Zeppelin' })
  const [first, second] = await sandbox.held()
  expect([first, second]).toMatchObject([
    { endpoint: 'listDocuments', email: CLIENT, at: 'reply' },
    { endpoint: 'listDocuments', email: CLIENT, at: 'request' },
  ])
  await sandbox.release(second.id)
  expect(await fresh).toBe(1)
  expect((await sandbox.state()).held).toHaveLength(1)
  await sandbox.release(first.id)
  expect(await stale).toBe(0)
  await expect(sandbox.release(first.id)).rejects.toMatchObject({ status: 404 })
})

test('a held request commits after its caller has given up, and the journal has it', async () => {
  const { sandbox, ask, count } = await start('createRequest', { kind: 'hold', at: 'request' })
  const caller = new AbortController()
  const asked = ask(caller.signal)
  const { id } = await sandbox.waitForHeld({ endpoint: 'createRequest' })
  caller.abort()
  await expect(asked).rejects.toThrow('abort')
  await expect.poll(() => sandbox.held()).toMatchObject([{ hasCallerLeft: true }])
  expect(await count()).toBe(0)
  await sandbox.release(id)
  expect(await count()).toBe(1)
  await sandbox.expectCalls({ endpoint: 'createRequest', status: 0 }, 1)
})

test.for([
  ['request', 0],
  ['reply', 1],
])('a call that is cut at its %s leaves %i record', async ([at, records]) => {
  const { sandbox, ask, count } = await start('createRequest', { kind: 'hold', at })
  const failure = ask().catch((error) => error)
  await sandbox.release((await sandbox.waitForHeld()).id, { drop: true })
  expect(await failure).toBeInstanceOf(TypeError)
  expect(await count()).toBe(records)
  await sandbox.expectCalls({ endpoint: 'createRequest', status: 0 }, 1)
})

test('a delay at the reply commits first, and a reset ends it and the held calls', async () => {
  const { sandbox, ask, count } = await start('createRequest', { kind: 'delay', ms: 600_000, at: 'reply' })
  await sandbox.addFault({ match: { endpoint: 'createRequest' }, effect: { kind: 'hold' } })
  const failures = [ask(), ask()].map((asked) => asked.catch((error) => error))
  await expect.poll(count, { timeout: 15_000 }).toBe(2)
  expect((await sandbox.reset()).held).toEqual([])
  expect(await Promise.all(failures)).toEqual([expect.any(TypeError), expect.any(TypeError)])
})

test.for([
  ['request', 0],
  ['reply', 100],
])('of 101 calls at once that are to be held at their %s, one is refused before its handler', async ([at, records]) => {
  const { sandbox, ask, count } = await start('createRequest', { kind: 'hold', at }, 101)
  const refused = await Promise.any(Array.from({ length: 101 }, () => ask()))
  await sandbox.waitForHeld({}, { nth: 100 })
  expect([refused.status, (await refused.json()).message]).toEqual([503, expect.stringContaining('at most 100 calls')])
  expect(await count()).toBe(records)
})

test('the recorder writes holds and releases as steps', async () => {
  const sandbox = await fake.control.sandbox((await fake.sandbox()).id)
  await sandbox.record()
  await sandbox.addFault({ match: { endpoint: 'listDocuments' }, effect: { kind: 'hold' }, times: 2 })
  for (const nth of [1, 2]) {
    sandbox
      .as(CLIENT)
      .call('listDocuments', LIST)
      .catch(() => {})
    await sandbox.waitForHeld({}, { nth })
  }
  await sandbox.release((await sandbox.held())[1].id, { drop: true })
  expect(await sandbox.recordedScenario()).toContain(
    `  - hold: listDocuments\n    times: 2\n  - release: listDocuments\n    email: ${CLIENT}\n    nth: 2\n    drop: true\n`,
  )
})
