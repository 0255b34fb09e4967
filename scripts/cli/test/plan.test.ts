import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { temporaryFolder } from '~scripts/testing/serve'
import { coverageOf } from './coverage'
import { planScenarios } from './plan'

const folder = temporaryFolder()
afterAll(folder.remove)

function scenarios(name, files) {
  const path = join(folder.path, name)
  mkdirSync(path)
  for (const [file, more] of Object.entries(files))
    writeFileSync(join(path, file), `title: T\narea: A\npage: /login\nexpect: [{ see: Hello }]\n${more}`)
  return path
}

test('tags choose scenarios in any spelling, and never hide a file that cannot be read', () => {
  const path = scenarios('tagged', { 'a.yaml': 'tags: [Quarter end]', 'b.yaml': 'tags: [slow]', 'c.yaml': 'tgs: []' })
  const ids = (paths, tags = []) => planScenarios(paths, tags).scenarios.map(({ id }) => id)
  expect(ids([path], ['@quarter-end'])).toEqual(['a', 'c'])
  expect(ids([join(path, 'b.yaml'), path])).toEqual(['b', 'a', 'c'])
  expect(() => ids([path], ['fast'])).toThrow("No scenario has the tag 'fast'. Their tags are: quarter-end, slow.")
  expect(() => ids([path, scenarios('twin', { 'a.yaml': '' })])).toThrow('have the same name')
  expect(() => ids([scenarios('empty', {})])).toThrow('holds none')
})

test("a folder's own folders are run too", () => {
  const path = scenarios('sorted', { 'a.yaml': '' })
  scenarios('sorted/uploads', { 'b.yaml': '' })
  scenarios('sorted/node_modules', { 'c.yaml': '' })
  expect(planScenarios([path], [])).toMatchObject({
    folders: [path, join(path, 'uploads')],
    scenarios: [{ id: 'a' }, { id: 'b' }],
  })
})

test('an address counts for the page that the router would show', () => {
  const paths = ['/funds-overview/acc-1/compare', '/document-store/acc-1', '/legal', '/nowhere', '/__workbench/open/x']
  expect(coverageOf([{ endpoints: [], messages: [], paths }]).pages.met).toEqual([
    '*',
    '/document-store/:clientId',
    '/funds-overview/:clientId/compare',
    '/legal/:clientId?',
  ])
})
