import { expect, it } from 'vitest'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const CLIENT = 'client@pension.example'
const PAGES = Array.from({ length: 40 }, (_, index) => index + 1)

/** The status, or 0 for a cut connection. */
async function caller(sandbox) {
  const { idToken } = await sandbox.tokens(CLIENT)
  return (page) =>
    fetch(`${sandbox.config.apiHost}/csp-accounts-api/v1/user-details?attempt=${page}`, {
      headers: { Authorization: idToken },
    }).then(
      async (reply) => (await reply.arrayBuffer(), reply.status),
      () => 0,
    )
}

async function outcomes(network, pages) {
  const call = await caller(await fake.sandbox({ network }))
  const statuses = await Promise.all(pages.map(call))
  return Object.fromEntries(pages.map((page, index) => [page, statuses[index]]))
}

it('fails the same calls for the same seed, in whatever order they arrive', async () => {
  const network = { failureRate: 0.4, latencyMs: [0, 15], seed: 7 }
  const first = await outcomes(network, PAGES)
  expect(new Set(Object.values(first))).toEqual(new Set([200, 503, 0]))
  expect(Object.values(first).filter((status) => status !== 200).length).toBeGreaterThan(7)
  expect(Object.values(first).filter((status) => status === 200).length).toBeGreaterThan(15)
  expect(await outcomes(network, PAGES.toReversed())).toEqual(first)
  expect(await outcomes({ ...network, seed: 8 }, PAGES)).not.toEqual(first)
})

it('lets a retry through, and starts the sequence again when it is set again', async () => {
  const sandbox = await fake.sandbox()
  const call = await caller(sandbox)
  const sequence = async () => {
    await sandbox.setNetwork({ failureRate: 0.5 })
    const statuses = []
    for (let attempt = 0; attempt < 12; attempt++) statuses.push(await call(1))
    return statuses
  }
  const first = await sequence()
  expect(new Set(first).size).toBeGreaterThan(1)
  expect(await sequence()).toEqual(first)
})

it('uses up no rule when it fails a call, and is named in the journal', async () => {
  const sandbox = await fake.sandbox({ network: { failureRate: 1 } })
  const call = await caller(sandbox)
  await sandbox.addFault({ match: {}, effect: { kind: 'status', status: 418 }, times: 1 })
  expect([0, 503]).toContain(await call(1))
  expect((await sandbox.journal())[0].fault.id).toBe('network')
  await sandbox.setNetwork({ latencyMs: [1, 2] })
  expect([await call(1), await call(1)]).toEqual([418, 200])
})

it('adds its latency to a delay', async () => {
  const sandbox = await fake.sandbox({ network: { latencyMs: [150, 160] } })
  await sandbox.addFault({ match: {}, effect: { kind: 'delay', ms: 150 } })
  const call = await caller(sandbox)
  const startedAt = performance.now()
  expect(await call(1)).toBe(200)
  expect(performance.now() - startedAt).toBeGreaterThan(295)
})

it('shares its bandwidth between transfers, and changes none of their bytes', async () => {
  const sandbox = await fake.sandbox({ network: { bytesPerSecond: 200_000 } })
  const client = await sandbox.as(CLIENT)
  const startedAt = performance.now()
  const uploads = await Promise.all(['a.txt', 'b.txt'].map((name) => client.upload(name, 'x'.repeat(40_000))))
  expect(performance.now() - startedAt).toBeGreaterThan(380)
  expect(uploads.map(({ status }) => status)).toEqual(['SUCCESS', 'SUCCESS'])
  expect((await sandbox.state()).diskBytes).toBe(80_000)

  await sandbox.setNetwork({ bytesPerSecond: 1000 })
  const askedAt = performance.now()
  const { text } = await client.get('/csp-accounts-api/v1/user-details').expect(200)
  expect(performance.now() - askedAt).toBeGreaterThan(text.length - 20)
  expect((await sandbox.journal())[0].reply.body).toContain(CLIENT)
})
