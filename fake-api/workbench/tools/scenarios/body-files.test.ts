import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ownFake, temporaryFolder } from '~workbench/testing/own-fake'

test("a reply's body may be a file in the scenario's folder, and nowhere else", async () => {
  const parent = temporaryFolder()
  const folder = join(parent, 'scenarios')
  mkdirSync(folder)
  writeFileSync(join(parent, 'outside.json'), '{}')
  writeFileSync(join(folder, 'user.json'), '\ufeff{ "givenName": "Zoë" }')
  for (const [id, name] of [
    ['good', 'user.json'],
    ['outside', '../outside.json'],
  ])
    writeFileSync(
      join(folder, `${id}.yaml`),
      `{title: T, area: A, page: /, expect: [{see: x}], faults: [{match: {}, effect: {kind: reply, bodyFile: ${name}}}]}`,
    )
  const { control } = await ownFake({ scenarios: [folder] })
  const { config } = await control.createSandbox({ scenario: 'good' })
  expect(await (await fetch(`${config.apiHost}/csp-accounts-api/v1/user-details`)).text()).toBe(
    '{ "givenName": "Zoë" }',
  )
  await expect(control.createSandbox({ scenario: 'outside' })).rejects.toThrow(
    "outside.yaml: bodyFile: There is no file ../outside.json in the scenario's folder",
  )
})

test('the list leaves the files out, and one scenario reads no more of them than a sandbox holds', async () => {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'large.json'), Buffer.alloc(9 * 1024 ** 2, ' '))
  const rule = '{match: {}, effect: {kind: reply, bodyFile: large.json}},'
  for (const [id, count] of Object.entries({ some: 7, many: 150 }))
    writeFileSync(
      join(folder, `${id}.yaml`),
      `{title: T, area: A, page: /, expect: [{see: x}], faults: [${rule.repeat(count)}]}`,
    )
  const { control } = await ownFake({ scenarios: [folder] })
  const listed = (await control.operations.call('listScenarios')).find(({ id }) => id === 'some')
  expect(listed.faults).toEqual(Array(7).fill({ match: {}, effect: { kind: 'reply' } }))
  expect(await control.operations.call('listScenarioProblems')).toEqual([
    "many.yaml: bodyFile: A scenario's replies hold at most 64 MB together",
  ])
})
