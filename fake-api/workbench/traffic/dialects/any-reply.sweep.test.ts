// What the portal's reader makes of every reading endpoint's real reply: damaged, and in each dialect.
import fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { endpoints } from '~contract'
import { conventionsOf, portalConfig } from '~contract/config'
import { endpointUrl, sentPart } from '~contract/url'
import { fromWire } from '~contract/wire'
import { isGap } from '~shared/reading/departure'
import { readEndpointReply } from '~shared/reading/reply'
import { damaged, wrongValue } from '~fake/testing/damage'
import { useFake } from '~fake/testing/harness'
import { ADMIN, CLIENT, gatherFacts, plausibleRequests, usualCaller } from '~fake/testing/plausible-requests'
import { rewrite } from './rewrite'

const fake = useFake()
const reading = endpoints.filter(({ reads }) => reads)
const replies = { exact: {}, sparse: {}, loose: {} }
const configs = {}

async function collectReplies() {
  const sandbox = await fake.sandbox()
  const facts = await gatherFacts(sandbox)
  const tokens = { [ADMIN]: await sandbox.tokens(ADMIN), [CLIENT]: await sandbox.tokens(CLIENT) }
  for (const dialect of Object.keys(replies)) {
    const config = (configs[dialect] = portalConfig.parse((await sandbox.setDialect(dialect)).config))
    for (const endpoint of reading) {
      const request = plausibleRequests(endpoint, facts).good
      const { idToken } = tokens[usualCaller(endpoint)]
      const response = await fetch(endpointUrl(config, endpoint, request), {
        method: endpoint.method,
        headers: { Authorization: idToken, ...(request.body && { 'Content-Type': 'application/json' }) },
        body: request.body && JSON.stringify(sentPart(config, endpoint, request, 'body')),
      })
      expect(response.status, `${endpoint.name} in ${dialect}`).toBe(200)
      replies[dialect][endpoint.name] = await response.json()
    }
  }
}

let collected
beforeEach(() => (collected ??= collectReplies()), 60_000)

const read = (endpoint, dialect) =>
  readEndpointReply(endpoint, replies[dialect][endpoint.name], conventionsOf(configs[dialect], endpoint.service))

/** Every text, number and flag that was read, by its path. */
function leavesOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return value === null ? [] : [[path, value]]
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}/${key}`))
}

test.each(reading)('$name: an exact reply is read as it is', (endpoint) => {
  const { value, departures } = read(endpoint, 'exact')
  expect(departures).toEqual([])
  expect(value).toMatchObject(fromWire(endpoint.reply, replies.exact[endpoint.name]))
})

test.each(reading)('$name: a sparse reply loses no row, and a loose one no figure or date', (endpoint) => {
  const sparse = read(endpoint, 'sparse')
  expect(sparse.value).toBeDefined()
  expect(sparse.departures.filter((one) => isGap(one) && one.kind !== 'absent')).toEqual([])
  expect(JSON.stringify(replies.sparse[endpoint.name])).not.toMatch(/:null/)

  const loose = new Map(leavesOf(read(endpoint, 'loose').value))
  const changed = leavesOf(read(endpoint, 'exact').value).filter(([path, value]) => loose.get(path) !== value)
  // A link is signed anew each second.
  expect(changed.filter(([path]) => !/\/(importance|type|kind|url)$/.test(path))).toEqual([])
})

/** Two rows of each list show all that hundreds would. */
const shortened = (endpoint) =>
  rewrite(endpoint.reply, replies.exact[endpoint.name], (value) => (Array.isArray(value) ? value.slice(0, 2) : value))

test.each(reading)('$name: whatever stands in a field that is not essential, the rest is still read', (endpoint) => {
  const reply = shortened(endpoint)
  const whole = leavesOf(readEndpointReply(endpoint, reply).value)
  const paths = new Set()
  damaged(endpoint, reply, (path, value) => (paths.add(path), value))
  for (const path of paths) {
    const isUntouched = ([at]) => !`${at.replace(/\/\d+(?=\/|$)/g, '')}/`.startsWith(`/${path.replaceAll('.', '/')}/`)
    // An amount goes with its currency.
    const kept = whole.filter(isUntouched).filter(([, value]) => !/currency$/i.test(path) || typeof value !== 'number')
    const property = fc.property(wrongValue, (wrong) => {
      const { value } = readEndpointReply(
        endpoint,
        damaged(endpoint, reply, (at, sent) => (at === path ? wrong : sent)),
      )
      const found = new Map(leavesOf(value))
      return (
        value !== undefined && kept.every(([at, leaf]) => found.get(at) === leaf) && ![...found.values()].includes(NaN)
      )
    })
    const { counterexample } = fc.check(property, {
      seed: 11,
      numRuns: 10,
      examples: [[undefined], [null], ['n/a'], [{}]],
    })
    expect(counterexample, path).toBeNull()
  }
  expect(
    readEndpointReply(
      endpoint,
      damaged(endpoint, reply, () => undefined),
    ).value,
  ).toBeDefined()
})
