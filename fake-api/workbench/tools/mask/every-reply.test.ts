import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { endpoints } from '~contract'
import { CONTRACT_UNITS } from '~contract/config'
import { isObject } from '~contract/marks'
import { isGap } from '~shared/reading/departure'
import { readEndpointReply } from '~shared/reading/reply'
import { useFake } from '~fake/testing/harness'
import { template } from '~workbench/sandboxes/templates'
import { exportedText } from '~workbench/testing/kept-text'
import { entry, har, HOST } from '../har/testing/har-files'
import { seededExamples } from '../openapi/examples'

const fake = useFake()
let examples
beforeAll(async () => void (examples = [...(await seededExamples(await template('demo', 1), endpoints))]), 60_000)

function addressOf({ path }, { params = {}, query = {} }) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined)
  return `${path.replace(/\{(\w+)\}/g, (_all, name) => encodeURIComponent(params[name]))}?${new URLSearchParams(given)}`
}

const entriesOf = (calls) => [
  entry('GET https://portal.example/config.json', { apiHost: HOST, units: CONTRACT_UNITS }),
  ...calls.map(([endpoint, call]) =>
    entry(`${endpoint.method} ${addressOf(endpoint, call)}`, JSON.stringify(call.reply), { body: call.body }),
  ),
]

const SPELLINGS = [
  (marker) => marker,
  (marker, text) => `${text} ${marker.toUpperCase()}`,
  (marker, text) => `${marker}_${text}.pdf`,
  (marker) => `a.${marker}%40real.nl`,
  (marker) => `https://${marker}.example/${marker}?key=${marker}`,
  (marker) => JSON.stringify({ [marker]: `Bearer ${marker}` }),
  (marker) => `Mar${marker} 12, 2024`,
]

/** In every string, and in a field of its own in every object. */
function planted(value, spell) {
  if (Array.isArray(value)) return value.map((item) => planted(item, spell))
  if (!isObject(value)) return typeof value === 'string' ? spell(value) : value
  const fields = Object.entries(value).map(([name, inner]) => [name, planted(inner, spell)])
  return { ...Object.fromEntries(fields), [spell('key')]: { total: 31612345678, type: spell('') } }
}

test('a marker in every string of every call is in nothing that leaves', async () => {
  const markers = fc.stringMatching(/^zq[a-z]{8}$/)
  const property = fc.asyncProperty(markers, fc.nat(), async (marker, turn) => {
    const spell = (text) => SPELLINGS[turn++ % SPELLINGS.length](marker, text)
    const calls = examples.map(([endpoint, call]) => [endpoint, planted(call, spell)])
    const sandbox = await fake.sandbox()
    const report = await sandbox.importHar(har([...entriesOf(calls), entry(`GET https://${marker}.nl/${marker}`, '')]))
    for (const [endpoint, call] of calls)
      await sandbox.anonymous[endpoint.method.toLowerCase()](addressOf(endpoint, call)).send(call.body)
    expect((await sandbox.journal()).filter(({ replayedFrom }) => replayedFrom).length).toBeGreaterThan(80)

    const found = new RegExp(`.{0,60}(${marker}|31612345678)`, 'i')
    const left = (await exportedText(sandbox)) + JSON.stringify(report)
    expect(left.toLowerCase().includes(marker) || left.includes('31612345678') ? found.exec(left)[0] : '').toBe('')
  })
  await fc.assert(property, { seed: 21, numRuns: 2, endOnFailure: true })
})

/** All but the texts: figures, flags, and the length of each text. */
const outline = (value) => JSON.stringify(value, (_name, inner) => (typeof inner === 'string' ? inner.length : inner))

test('the portal reads every masked reply as it reads the real one', async () => {
  const sandbox = await fake.sandbox()
  await sandbox.importHar(har(entriesOf(examples)), { anonymise: true })
  const { replies } = await sandbox.operations.call('getReplay')
  expect(replies.length).toBeGreaterThan(80)
  for (const { match, effect } of replies) {
    const [endpoint, { reply }] = examples.find(([{ name }]) => name === match.endpoint)
    const [real, masked] = [reply, JSON.parse(effect.body)].map((body) => readEndpointReply(endpoint, body))
    expect(masked.departures.filter(isGap), endpoint.name).toEqual(real.departures.filter(isGap))
    if (!/iVBOR|\/\//.test(JSON.stringify(reply)))
      expect(outline(masked.value), endpoint.name).toBe(outline(real.value))
  }
})
