import { describe, expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const CLIENT = 'client@pension.example'
const DETAILS = '/csp-accounts-api/v1/user-details'
const FUNDS = '/csp-funds-api/v2/funds/client/all'
const MB = 1024 ** 2

async function arrange(effect, match = { endpoint: 'getUserDetails' }) {
  const sandbox = await fake.sandbox()
  await sandbox.addFault({ match, effect })
  return { sandbox, client: await sandbox.as(CLIENT) }
}

describe('an exact reply', () => {
  test('has its status, headers and text, whatever the pasted headers say of the transfer', async () => {
    const body = '{ "id": 12345678901234567890, "name": "Zoë" '
    const headers = { 'X-Trace': 7, 'Content-Length': '3', 'Content-Encoding': 'gzip' }
    const { sandbox } = await arrange({ kind: 'reply', status: 207, headers, body })
    const reply = await fetch(sandbox.config.apiHost + DETAILS)
    expect([reply.status, reply.headers.get('x-trace'), await reply.text()]).toEqual([207, '7', body])
  })

  test('may be JSON, or bytes', async () => {
    const { sandbox, client } = await arrange({ kind: 'reply', body: [{ nav: null }] })
    await client.get(DETAILS).expect(200, [{ nav: null }])
    await sandbox.clearFaults()
    await sandbox.addFault({ match: {}, effect: { kind: 'reply', body: '/wD+', encoding: 'base64' } })
    await client.get(DETAILS).expect(200, Buffer.from([255, 0, 254]))
  })

  test('takes the place of the write', async () => {
    const { sandbox, client } = await arrange({ kind: 'reply', body: [] }, { endpoint: 'generateLinks' })
    const changes = () => sandbox.db().$client.prepare('select total_changes()').pluck().get()
    const before = changes()
    await client.post('/csp-doc-management-api/v1/generate-links').send({ numberOfUploads: 1 }).expect(200, [])
    expect(changes()).toBe(before)
  })

  test('holds 10 MB, which travel in a reproduction file but not in the state', async () => {
    const { sandbox } = await arrange({ kind: 'reply', body: '"'.repeat(10 * MB) })
    expect((await sandbox.state()).faults[0].effect).toEqual({ kind: 'reply' })
    await sandbox.import(await sandbox.export())
    expect((await (await fetch(sandbox.config.apiHost + DETAILS)).text()).length).toBe(10 * MB)
  })
})

test.each([
  [{ kind: 'reply', body: 'é'.repeat(5 * MB + 1) }, 'effect.body: A reply is at most 10 MB'],
  [{ kind: 'reply', body: JSON.parse('['.repeat(101) + ']'.repeat(101)) }, 'at most 100 levels'],
  [{ kind: 'reply', headers: { 'X Trace': '1' } }, "'X Trace' is not the name of a header"],
  [{ kind: 'reply', headers: { 'X-Trace': 'a\r\nb: c' } }, 'effect.headers.X-Trace: Expected one line'],
  [{ kind: 'reply', headers: { Vary: ['a', 'b'] } }, 'effect.headers.Vary: Expected a text or a number'],
  [{ kind: 'patch', operations: [{ op: 'remove', path: 'funds.0' }] }, 'Expected a JSON Pointer'],
  [{ kind: 'patch', operations: [{ op: 'add', path: '/a' }] }, 'effect.operations.0.value'],
])('wrong rule %# is refused', async (effect, message) => {
  await expect(arrange(effect)).rejects.toThrow(message)
})

describe('a patch', () => {
  const patch = (...operations) => arrange({ kind: 'patch', operations })

  test('changes the real reply and nothing else of it, and leaves a refusal alone', async () => {
    const { sandbox, client } = await patch(
      { op: 'replace', path: '/givenName', value: null },
      { op: 'move', from: '/email', path: '/mail' },
    )
    const { body } = await client.get(DETAILS)
    await sandbox.anonymous.get(DETAILS).expect(401, { message: 'Unauthorized' })
    await sandbox.clearFaults()
    const { email, ...real } = (await client.get(DETAILS)).body
    expect(body).toEqual({ ...real, givenName: null, mail: email })
  })

  test('can replace the root', async () => {
    const { client } = await patch({ op: 'copy', from: '/regions', path: '' })
    await client.get(DETAILS).expect(200, [])
  })

  test('does nothing if a test fails', async () => {
    const { client } = await patch({ op: 'remove', path: '/email' }, { op: 'test', path: '/isAdmin', value: true })
    expect((await client.get(DETAILS)).body.email).toBe(CLIENT)
  })

  test.each([
    ['replace', '/nav'],
    ['add', '/email/domain'],
  ])('says so if %s finds no %s', async (op, path) => {
    const { client } = await patch({ op, path, value: 1 })
    await client.get(DETAILS).expect(500, {
      message: `The workbench cannot patch this reply: operation 1 (${op}) finds nothing at ${path}.`,
    })
  })
})

test('a rule matches on a subset of the query and of the body', async () => {
  const { client } = await arrange(
    { kind: 'reply', status: 418 },
    { query: { limit: 5 }, body: { filter: { tags: ['b'] } } },
  )
  const statusOf = async (query, tags) =>
    (await client.post(FUNDS + query).send({ clientAccountId: 'acc-1001', filter: { tags, more: 1 } })).status === 418
  expect(await statusOf('?search=a&limit=5', ['a', 'b'])).toBe(true)
  expect(await statusOf('?limit=50', ['b'])).toBe(false)
  expect(await statusOf('?limit=5', ['a'])).toBe(false)
})

test("the journal has the cause of the fake's own 500, and the caller does not", async () => {
  const { sandbox, client } = await arrange({ kind: 'status', status: 500 })
  await client.get(DETAILS).expect(500)
  sandbox.db().$client.exec('alter table memberships rename to gone')
  await client.get('/csp-accounts-api/v1/client-accounts').expect(500, { message: 'Internal server error' })
  const [broken, injected] = await sandbox.journal()
  expect(broken.cause).toContain('no such table: memberships')
  expect(broken.stack).toContain('services/accounts')
  expect(injected.cause).toBeUndefined()
})
