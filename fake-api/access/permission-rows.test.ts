import { expect, test } from 'vitest'
import { endpoints } from '~contract'
import { useFake } from '~fake/testing/harness'
import { ROWS } from './testing/permission-rows'

const fake = useFake()

test('every endpoint of the contract has a row', async () => {
  const sandbox = await fake.sandbox()
  for (const [call] of ROWS) await sandbox.anonymous[call.split(' ')[0].toLowerCase()](encodeURI(call.split(' ')[1]))
  const reached = new Set((await sandbox.journal()).map(({ endpoint }) => endpoint))
  expect([...reached].sort()).toEqual(endpoints.map(({ name }) => name).sort())
})
