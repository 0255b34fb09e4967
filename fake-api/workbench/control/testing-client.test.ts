import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { expect, test } from 'vitest'
import { api } from '~contract'
import { OPERATIONS } from '~fake/identity/operations'
import { useFake } from '~fake/testing/harness'
import { ENDPOINT_NAMES } from '~workbench/protocol/known-endpoints'
import { CLIENT, ownFake } from '~workbench/testing/own-fake'

const fake = useFake()
const LIST = { body: { clientAccountId: 'acc-1001' } }

// The harness replaces `as`, so this asks for the client that a team gets.
const newSandbox = async () => fake.control.sandbox((await fake.sandbox()).id)

test('the names in known-endpoints.ts are those that the routes register', async () => {
  const names = new Set(OPERATIONS.keys())
  const listen = ({ fastify }) =>
    fastify.addHook('onRoute', ({ config }) => config?.endpoint && names.add(config.endpoint))
  subscribe('fastify.initialization', listen)
  await ownFake().finally(() => unsubscribe('fastify.initialization', listen))
  expect(ENDPOINT_NAMES).toEqual([...names].sort())
})

test('a caller makes typed calls as its user, through a reset, a moved clock and a dialect', async () => {
  const sandbox = await newSandbox()
  const client = sandbox.as(CLIENT)
  const search = async () => (await client.call('listDocuments', { ...LIST, query: { search: 'Zürich' } })).documents
  const { id } = await sandbox.create.document({ title: 'Zürich visit' })
  expect(await search()).toMatchObject([{ documentId: id }])
  await sandbox.advanceClock(7200)
  await sandbox.setDialect('loose')
  expect(await search()).toMatchObject([{ documentId: id }])
  await sandbox.reset()
  expect(await search()).toEqual([])
  expect((await sandbox.as('admin@assetmanager.example').call(api.listDocuments)).total).toBeGreaterThan(900)

  await expect(sandbox.as('outsider@fondo.example').call('listDocuments', LIST)).rejects.toMatchObject({ status: 403 })
  await expect(client.call('listDocument')).rejects.toThrow("Did you mean 'listDocuments'?")
  await expect(sandbox.as('nobody@prospect.example').call('listDocuments')).rejects.toThrow('not found')
})

test('a test waits for a call, counts calls, and is told what happened instead', async () => {
  const sandbox = await newSandbox()
  const client = sandbox.as(CLIENT)
  await sandbox.addFault({ match: { endpoint: 'listDocuments' }, effect: { kind: 'status', status: 503 }, times: 1 })
  const second = sandbox.waitForCall({ endpoint: 'listDocuments' }, { nth: 2 })
  await expect(client.call('listDocuments', LIST)).rejects.toThrow('listDocuments answered 503')
  const { total } = await client.call('listDocuments', { ...LIST, query: { maxItems: 3 } })
  expect(await second).toMatchObject({ ...LIST, status: 200, query: { maxItems: '3' }, replyBody: { total } })

  const statuses = async (filter) => (await sandbox.calls(filter)).map(({ status }) => status)
  expect(await statuses({ ...LIST, email: 'Client@Pension.example', path: '/documents', method: 'post' })).toEqual([
    503, 200,
  ])
  expect(await statuses({ query: { maxItems: 3 } })).toEqual([200])
  for (const filter of [
    { body: { clientAccountId: 'acc-1002' } },
    { email: 'a@b.example' },
    { status: 404 },
    { method: 'GET' },
  ])
    await sandbox.expectCalls(filter, 0)

  await expect(sandbox.expectCalls({ endpoint: 'listDocuments' }, 1)).rejects.toThrow(
    `but found 2. The newest calls are:\n  listDocuments 200 ${CLIENT}\n  listDocuments 503 ${CLIENT} (fault: status)`,
  )
  await expect(sandbox.expectCalls({ endpoint: 'listDocs' }, 0)).rejects.toThrow("There is no endpoint 'listDocs'")
  await sandbox.clearJournal()
  await expect(sandbox.waitForCall({}, { timeout: 60 })).rejects.toThrow('but found 0. The journal is empty.')
})
