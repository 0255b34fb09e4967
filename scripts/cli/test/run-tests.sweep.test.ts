import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { runCommand } from '~scripts/testing/command-line'
import { temporaryFolder } from '~scripts/testing/serve'

const folder = temporaryFolder()
afterAll(folder.remove)

test('a screenshot without a saved picture fails at its line, and is saved only when that is asked for', async () => {
  const [file, picture] = [join(folder.path, 'door.yaml'), join(folder.path, 'screenshots/door/form.png')]
  writeFileSync(file, 'title: T\narea: A\npage: /login\nexpect:\n  - see: Password\n  - screenshot: form\n')
  const run = (...flags) => runCommand(['test', file, '--built', '--out', join(folder.path, 'out'), ...flags])

  expect(await run()).toMatchObject({ code: 1, stdout: expect.stringContaining(`${file}:6`) })
  expect(existsSync(picture)).toBe(false)
  expect(await run('--update-screenshots')).toMatchObject({ code: 0 })
  expect(existsSync(picture)).toBe(true)
}, 120_000)
