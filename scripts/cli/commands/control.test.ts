import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { runCommand } from '~scripts/testing/command-line'
import { temporaryFolder } from '~scripts/testing/serve'

const fake = useFake()
const folder = temporaryFolder()
afterAll(folder.remove)

const control = (...args) => runCommand(['control', ...args, '--url', fake.url])
const json = async (...args) => JSON.parse((await control(...args)).stdout)

test('a shell makes a sandbox, gives it a fault, and takes it to a file and back', async () => {
  const { id } = await json('create-sandbox', '{"dialect": "Sparse"}')
  const rule = '{"match": {"endpoint": "listDocuments"}, "effect": {"kind": "hold"}}'
  expect(await json('addFault', rule, '--sandbox', id.slice(0, 7))).toMatchObject({ id: 'fault-1' })
  const file = join(folder.path, 'held.repro.zip')
  expect(await json('export', '--sandbox', id, '--out', file)).toEqual({ saved: file })
  expect(await json('importSandbox', '--file', file)).toMatchObject({
    dialect: 'sparse',
    faults: [{ effect: { kind: 'hold' } }],
  })
})

test('help comes from the table, and a mistake gets one line', async () => {
  const [all, one, ...mistakes] = await Promise.all([
    control('--help'),
    control('release', '--help'),
    control('addFalt'),
    control('removeFault'),
    control('moveClock', '{to: 1}'),
    control('reset', '--sandbox', ''),
  ])
  expect(all.stdout).toMatch(/listHeld +The calls that are held/)
  expect(one.stdout).toContain('"heldId"')
  expect(mistakes).toMatchObject(
    ["Did you mean 'addFault'?", "removeFault needs 'faultId'", 'The input is not JSON', '--sandbox is empty'].map(
      (text) => ({
        code: 1,
        stderr: expect.stringContaining(text),
      }),
    ),
  )
})
