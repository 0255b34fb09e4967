import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { parse } from 'yaml'
import { BUNDLE, runCommand } from '~scripts/testing/command-line'

// On another day the seeded data would lead a seed elsewhere.
const ADMIN = ['--as', 'admin@assetmanager.example', '--today', '2026-11-15']
const run = (args) => runCommand(args, {}, 5 * 60_000)
const read = (...path) => readFileSync(join(...path), 'utf8')

function rulesFile(name, rule) {
  const path = test.info().outputPath(name)
  writeFileSync(path, `export default { mine: ${rule} }`)
  return path
}

test.setTimeout(10 * 60_000)

test('a seed gives the same run, and it finds nothing', async () => {
  const folders = ['first', 'second'].map((name) => test.info().outputPath(name))
  for (const out of folders)
    expect(await run(['explore', '--seed', '3', '--steps', '20', ...ADMIN, '--out', out])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/never reached[^]*20 steps/),
    })
  expect(read(folders[1], 'steps.log')).toBe(read(folders[0], 'steps.log'))
  expect(JSON.parse(read(folders[0], 'report.json'))).toMatchObject({
    steps: 20,
    pages: expect.arrayContaining([expect.stringMatching(/^\//)]),
    endpoints: expect.arrayContaining(['getUserDetails']),
    findings: [],
  })
})

test("what breaks a team's rule becomes a short scenario, which fails until it is fixed", async () => {
  const out = test.info().outputPath('out')
  const rules = rulesFile(
    'broken.mjs',
    `({ calls }) => calls.some(({ endpoint }) => /^set.*Notification$/.test(endpoint)) && 'Switched'`,
  )
  const flags = ['--seed', '1', '--steps', '10', ...ADMIN, '--to', '/notifications', '--rules', rules, '--out', out]
  expect(await run(['explore', ...flags])).toMatchObject({ code: 1 })

  const { findings } = JSON.parse(read(out, 'report.json'))
  expect(findings).toMatchObject([{ rule: 'mine', message: 'Switched', status: 'shrunk', steps: 1 }])
  expect(parse(read(out, findings[0].scenario))).toMatchObject({
    steps: [{ role: 'switch' }],
    expect: [{ rulesHold: 'mine' }],
  })
  expect([findings[0].screenshot, findings[0].reproduction].map((name) => existsSync(join(out, name)))).toEqual([
    true,
    true,
  ])

  const replay = (file) => run(['test', out, '--built', '--rules', file, '--out', test.info().outputPath('results')])
  expect(await replay(rules)).toMatchObject({ code: 1, stdout: expect.stringContaining('mine: Switched') })
  expect(await replay(rulesFile('fixed.mjs', '() => false'))).toMatchObject({ code: 0 })
})

test('a finding that does not replay is listed apart, and Ctrl+C keeps it', async () => {
  const out = test.info().outputPath('out')
  const rules = rulesFile('fickle.mjs', `() => !globalThis.hasFired && (globalThis.hasFired = 'Only once')`)
  const explorer = spawn(process.execPath, [
    ...BUNDLE,
    'explore',
    '--seed',
    '3',
    ...ADMIN,
    '--rules',
    rules,
    '--out',
    out,
  ])
  explorer.stdout.on('data', (text) => String(text).includes('Did not replay') && explorer.kill('SIGINT'))
  expect(await once(explorer, 'exit')).toEqual([0, null])
  const report = JSON.parse(read(out, 'report.json'))
  expect(report).toMatchObject({ findings: [], unconfirmed: [{ message: 'Only once', status: 'not replayed' }] })
  expect(parse(read(out, report.unconfirmed[0].scenario))).toMatchObject({ title: 'Only once' })
})

test('a wrong user, limit or rules file is refused with its cause', async () => {
  for (const [flags, cause] of [
    [['--as', 'admin@assetmanager.exampel'], "Did you mean 'admin@assetmanager.example'"],
    [['--steps', '0'], 'from 1 to'],
    [['--steps', '5', '--minutes', '5'], 'cannot be used with'],
    [['--rules', rulesFile('text.mjs', "'no function'")], 'must export its rules by name'],
  ])
    expect(await runCommand(['explore', ...flags])).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) })
})
