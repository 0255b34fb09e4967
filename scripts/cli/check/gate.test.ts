import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { BREAKAGES, gateFor, lastingRows } from './testing/gate'

const fake = useFake()

test('the gate signs in, is green on a sound host and leaves it as it was, and is red when submitting fails', async () => {
  const sandbox = await fake.sandbox()
  const before = lastingRows(sandbox)
  const gate = await gateFor(sandbox)
  const sound = await gate.run('--update-baseline')
  expect(sound.stdout + sound.stderr).toMatch(
    /\ndrafts: safe, and turned on\.\n.*\nPassed \(works: \d+\)\. \d+ of \d+ calls not checked\.\n$/s,
  )
  expect(sound.code).toBe(0)
  expect(lastingRows(sandbox)).toEqual(before)

  const { arrange, says } = BREAKAGES['a failing submit']
  await arrange(sandbox)
  const broken = await gate.run('--service', 'documents')
  expect(broken).toMatchObject({ code: 1, stdout: expect.stringMatching(says) })
  expect(lastingRows(sandbox)).toEqual(before)
  const junit = readFileSync(gate.junit, 'utf8')
  expect(junit).toMatch(/name="submitDocument">\s*<failure/)
  expect(junit).toMatch(/name="sendReminder">\s*<skipped/)
  expect(junit.match(/<testcase /g)).toHaveLength(Number(/of (\d+) calls not/.exec(broken.stdout)[1]))
  const written = [sound.stdout, broken.stdout, junit, readFileSync(gate.baseline, 'utf8')].join()
  expect(written).not.toMatch(/Workbench-1!|admin@|eyJ|X-Amz-Signature/)
})
