import { readdirSync, readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { packagePath } from '~fake/package-path'
import { scenarioJsonSchema } from './json-schema'

const check = new Ajv({ strictTypes: false, validateFormats: false, inlineRefs: false }).compile(scenarioJsonSchema())
const BASE = 'title: Mine\narea: Mine\npage: /login\nexpect: [{ see: Hello }]\n'

test('the JSON Schema takes every built-in scenario', () => {
  const folder = packagePath('seeds/scenarios')
  const refused = readdirSync(folder).filter((name) => !check(parse(readFileSync(`${folder}/${name}`, 'utf8'))))
  expect(refused).toEqual([])
})

test.each([
  ['steps: [{ click: Save }]', 'steps: [{ clik: Save }]'],
  ['steps: [{ fill: Code, with: 123456 }]', 'steps: [{ fill: Code }]'],
  ['steps: [{ upload: a.pdf }, { upload: [a.pdf], size: 1 MB }]', 'steps: [{ upload: a.pdf, content: worm }]'],
  ['clock: 2 hours', 'clocks: 2 hours'],
  [
    'faults: [{ match: { endpoint: PutObject }, effect: { kind: hang } }]',
    'faults: [{ match: { endpoint: Put }, effect: { kind: hang } }]',
  ],
  [
    'faults: [{ match: { except: [PutObject] }, effect: { kind: hang } }]',
    'faults: [{ match: { except: [Put] }, effect: { kind: hang } }]',
  ],
  ['faults: [{ match: {}, effect: { kind: delay, ms: 5 } }]', 'faults: [{ match: {}, effect: { kind: delay } }]'],
  [
    "data: [{ create: document, count: 3, values: { expirationDate: '{today+3}' } }]",
    'data: [{ create: document, values: { email: a } }]',
  ],
  [
    'data: [{ update: documents, set: { importance: HIGH } }]',
    'data: [{ update: documents, set: { importance: High } }]',
  ],
  ['data: [{ update: users, set: { regions: [NL], phone: null } }]', 'data: [{ update: users, set: { regions: NL } }]'],
  ['data: [{ delete: myFunds, where: { isin: [a, b] } }]', 'data: [{ delete: myFunds, where: { fund: a } }]'],
  ['data: [{ insert: categories, values: { id: a } }]', 'data: [{ insert: people, values: { id: a } }]'],
])('an editor accepts %s, and marks %s', (right, wrong) => {
  expect([check(parse(BASE + right)), check(parse(BASE + wrong))]).toEqual([true, false])
})
