import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { runCommand } from '~scripts/testing/command-line'
import { temporaryFolder } from '~scripts/testing/serve'

const PHONE = `title: On a phone
area: Mine
tags: [looks]
today: 2026-09-30
viewport: 390 x 844
persona: client@pension.example
page: /document-store/acc-1001?search=zeppelin
expect:
  - see: Currently there are no documents to show
  - screenshot: empty list
`
const WRONG = `title: Wrong
area: Mine
page: /login
steps:
  - see: Sign in
  - callAs: client@pension.example
    call: getDocumentDetails
expect:
  - see: Sign in
`

test('`test` runs a folder of scenarios, and names the file and line of a failure', async () => {
  test.slow()
  const { path, remove } = temporaryFolder()
  const [out, junit] = [join(path, 'out'), join(path, 'junit.xml')]
  const run = (...flags) => runCommand(['test', path, '--built', '--out', out, '--junit', junit, ...flags])
  writeFileSync(join(path, 'phone.yaml'), PHONE)
  writeFileSync(join(path, 'wrong.yaml'), WRONG)

  const first = await run('--update-screenshots')
  expect(first).toMatchObject({ code: 1, stdout: expect.stringMatching(/1 failed[^]*1 passed/) })
  expect(readFileSync(junit, 'utf8')).toContain('wrong.yaml:6')
  const evidence = readdirSync(join(out, 'scenario-results'), { recursive: true }).join()
  expect(evidence).toMatch(/trace\.zip/)
  expect(evidence).toMatch(/failure-repro[^,]*\.zip/)
  const picture = readFileSync(join(path, 'screenshots/phone', readdirSync(join(path, 'screenshots/phone'))[0]))
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([390, 844])

  const second = await run('--tag', 'looks', '--shard', '1/1')
  expect(second).toMatchObject({ code: 0, stdout: expect.stringMatching(/1 passed[^]*Met \d+ of \d+ endpoints/) })
  const { endpoints, pages, messages } = JSON.parse(readFileSync(join(out, 'scenario-coverage.json'), 'utf8'))
  expect(endpoints).toMatchObject({
    met: expect.arrayContaining(['listDocuments']),
    missed: expect.arrayContaining(['createRequest']),
  })
  expect([pages.met, messages.met]).toEqual([
    ['/document-store/:clientId'],
    ['Currently there are no documents to show'],
  ])
  expect(existsSync(join(out, 'scenario-report/index.html'))).toBe(true)
  remove()
})

test('a missing browser gets the command that installs it', async () => {
  expect(await runCommand(['test'], { CHROMIUM_PATH: '/nowhere/chromium' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('npx playwright install --with-deps chromium'),
  })
})
