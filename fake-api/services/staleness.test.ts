import { expect, test } from 'vitest'
import { endpoints } from '~contract'
import { portalConfig } from '~contract/config'
import { endpointUrl, sentPart } from '~contract/url'
import { personaId } from '~seeds/personas'
import { useFake } from '~fake/testing/harness'
import { ADMIN, CLIENT, gatherFacts, plausibleRequests, usualCaller } from '~fake/testing/plausible-requests'

const fake = useFake()

/** No write touches the ledger, and its reports are slow. */
const reads = endpoints.filter(({ reads, service }) => reads && service !== 'portfolio')
/** Last, since the other writes need what these delete. */
const DELETIONS = ['deleteDocuments', 'deleteUser', 'deleteAccount']
const writes = endpoints
  .filter(({ reads }) => !reads)
  .sort((a, b) => DELETIONS.indexOf(a.name) - DELETIONS.indexOf(b.name))

/** Where the plausible request would change nothing, or be refused after an earlier write. */
const REAL_CHANGES = {
  updateRequest: { params: { id: 'req-102' } },
  updateAccount: { body: { service: 'Advice' } },
  refreshAccount: { body: { clientAccountId: 'acc-1005' } },
  updateAccountUsers: { body: { removeUserIds: [personaId('multi@consultant.example')] } },
  updateWidgetByCode: { body: { enabled: true } },
  setUserStatus: { body: { status: 'disable' } },
  updateUserAccounts: { body: { clientAccounts: [{ clientAccountId: 'acc-1001' }, { clientAccountId: 'acc-1002' }] } },
}
/** A template for all accounts belongs in no one account's log, and a deleted account takes its log along. */
const UNLOGGED = ['createKycTemplate', 'updateKycTemplate', 'deleteAccount']

function requestFor(endpoint, facts) {
  const parts = Object.entries(plausibleRequests(endpoint, facts).good)
  return Object.fromEntries(parts.map(([part, good]) => [part, { ...good, ...REAL_CHANGES[endpoint.name]?.[part] }]))
}

test('each write declares every read whose reply it changes, and one by staff is in a log', async () => {
  const sandbox = await fake.sandbox()
  const facts = await gatherFacts(sandbox)
  const config = portalConfig.parse(sandbox.config)
  const tokens = { [ADMIN]: await sandbox.tokens(ADMIN), [CLIENT]: await sandbox.tokens(CLIENT) }
  const requests = new Map(endpoints.map((endpoint) => [endpoint, requestFor(endpoint, facts)]))

  async function send(endpoint) {
    const request = requests.get(endpoint)
    const headers = {
      Authorization: tokens[usualCaller(endpoint)].idToken,
      ...(request.body && { 'Content-Type': 'application/json' }),
    }
    const init = { method: endpoint.method, headers, body: JSON.stringify(sentPart(config, endpoint, request, 'body')) }
    const response = await fetch(endpointUrl(config, endpoint, request), init)
    // A link is signed with the time.
    return response.ok ? (await response.text()).replace(/X-Amz-[^"]*/g, '') : undefined
  }

  const lastLogged = () => sandbox.db().$client.prepare('select max(id) from activity').pluck().get()
  const [undeclared, unlogged] = [[], []]
  const seenToChange = new Set()
  let before = await Promise.all(reads.map(send))
  for (const write of writes) {
    const logged = lastLogged()
    expect(await send(write), `the reply to ${write.name}`).toBeDefined()
    if (['admin', 'staff'].includes(write.access.kind) && lastLogged() === logged) unlogged.push(write.name)
    const after = await Promise.all(reads.map(send))
    // A read that is refused belongs to something that is not there, and no page stays on that.
    const changed = reads
      .filter((_, index) => before[index] && after[index] && after[index] !== before[index])
      .map(({ name }) => name)
    for (const name of changed) seenToChange.add(name)
    undeclared.push(
      ...changed.filter((name) => !write.stales.includes(name)).map((name) => `${write.name} changes ${name}`),
    )
    before = after
  }
  expect(undeclared).toEqual([])
  expect(unlogged).toEqual(UNLOGGED)
  expect([...seenToChange]).toEqual(
    expect.arrayContaining(['listDocuments', 'listUserActions', 'listMyFunds', 'getUser']),
  )
})
