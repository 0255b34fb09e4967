import fc from 'fast-check'
import { expect, test } from 'vitest'
import { endpoints } from '~contract'
import { toWire } from '~contract/wire'
import { useFake } from '~fake/testing/harness'
import { applyChanges, certainMutationsFor, changesTo, fieldsOf, FUZZ } from '~fake/testing/mutations'
import { ADMIN, gatherFacts, plausibleRequests, usualCaller } from '~fake/testing/plausible-requests'

const OTHER_CALLERS = ['financial@pension.example', 'admin.nl@assetmanager.example', 'manager@assetmanager.example']
/** What a write stored must not break the pages that show it. */
const READ_AFTER_WRITE = {
  documents: ['listDocuments', 'listUserActions'],
  accounts: ['listManagedAccounts', 'listUsers', 'getClientAccount', 'getOnboardingTransition'],
  funds: ['listMyFunds', 'listWatchlist'],
}
const ODD_BODIES = [
  ['application/json', '{"clientId":'],
  ['application/json', 'null'],
  ['application/json', '[]'],
  ['application/json', '{"__proto__":{"isAdmin":true}}'],
  ['application/json', `{"title":${'['.repeat(20_000)}${']'.repeat(20_000)}}`],
  ['text/plain', 'text'],
  ['application/octet-stream', 'bytes'],
]

const fake = useFake()

/** A lone surrogate cannot be written in a URL. */
const urlText = (value) =>
  encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed())

function requestsOnTheWire(endpoint, facts) {
  const sent = (request) =>
    Object.fromEntries(Object.entries(request).map(([part, value]) => [part, toWire(endpoint[part], value)]))
  const { good, full } = plausibleRequests(endpoint, facts)
  return { good: sent(good), full: sent(full) }
}

async function openWorld() {
  const sandbox = await fake.sandbox()
  const facts = await gatherFacts(sandbox)
  const tokens = {}
  for (const email of [ADMIN, 'client@pension.example', ...OTHER_CALLERS])
    tokens[email] = (await sandbox.tokens(email)).idToken

  async function send(
    endpoint,
    { params = {}, query = {}, body },
    caller,
    raw = ['application/json', JSON.stringify(body)],
  ) {
    const path = endpoint.path.replace(/\{(\w+)\}/g, (_match, name) => urlText(params[name] ?? ''))
    // A list becomes a repeated parameter.
    const search = Object.entries(query).flatMap(([name, values]) =>
      [values ?? []].flat().map((value) => `${name}=${urlText(value)}`),
    )
    const response = await fetch(`${sandbox.config.apiHost}${path}?${search.join('&')}`, {
      method: endpoint.method,
      headers: { Authorization: tokens[caller], ...(raw[1] && { 'Content-Type': raw[0] }) },
      body: raw[1],
    })
    return { status: response.status, text: await response.text() }
  }

  const sqlite = sandbox.db().$client
  const changes = sqlite.prepare('select total_changes()').pluck()
  const tables = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all()
  const contents = () => tables.map((name) => JSON.stringify(sqlite.prepare(`select * from "${name}"`).raw().all()))
  const readers = (service) =>
    endpoints
      .filter(({ name }) => READ_AFTER_WRITE[service]?.includes(name))
      .map((reader) => [reader, requestsOnTheWire(reader, facts).good])

  /** Sends a request, checks what it did, and undoes that, so that every request meets the same data. */
  async function attempt(endpoint, ...request) {
    const before = changes.get()
    sqlite.exec('savepoint attempt')
    try {
      const reply = await send(endpoint, ...request)
      expect(reply.status, reply.text).toBeLessThan(500)
      // Node itself refuses an overlong URL, without a body.
      if (reply.status >= 400 && reply.status !== 431) expect(JSON.parse(reply.text).message).toMatch(/\S/)
      if (changes.get() === before) return reply
      if (reply.status >= 400) {
        const after = contents()
        sqlite.exec('rollback to attempt')
        const untouched = contents()
        expect(
          tables.filter((_name, index) => after[index] !== untouched[index]),
          'tables that a refused call changed',
        ).toEqual([])
      } else if (!endpoint.reads) {
        for (const [reader, good] of readers(endpoint.service))
          expect((await send(reader, good, ADMIN)).status, `${reader.name} afterwards`).toBeLessThan(500)
      } else expect(endpoint.access.kind, 'only a scan poll may count as it reads').toBe('uploader')
      return reply
    } finally {
      sqlite.exec('rollback to attempt; release attempt')
    }
  }
  return { facts, attempt }
}

test.each(endpoints.map((endpoint) => [endpoint.name, endpoint]))(
  '%s never answers 500, and never writes in part',
  async (_name, endpoint) => {
    const { facts, attempt } = await openWorld()
    const requests = requestsOnTheWire(endpoint, facts)
    const caller = usualCaller(endpoint)
    const { status, text } = await attempt(endpoint, requests.good, caller)
    expect(status, `the good request needs an entry in plausible-requests.ts: ${text.slice(0, 200)}`).toBe(200)

    if (endpoint.method !== 'GET') for (const raw of ODD_BODIES) await attempt(endpoint, requests.good, caller, raw)

    const fields = fieldsOf(requests.full)
    if (fields.length === 0) return
    const callers = fc.oneof({ arbitrary: fc.constant(caller), weight: 3 }, fc.constantFrom(ADMIN, ...OTHER_CALLERS))
    const examples = fields.flatMap(({ path, value }) =>
      certainMutationsFor(value).map((mutation) => [[{ path, mutation }], caller]),
    )
    await fc.assert(
      fc.asyncProperty(changesTo(requests), callers, async (changes, email) => {
        await attempt(endpoint, applyChanges(requests, changes), email)
      }),
      { ...FUZZ, numRuns: examples.length + FUZZ.numRuns, examples },
    )
  },
)
