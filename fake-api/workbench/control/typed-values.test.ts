import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'

const fake = useFake()

test('settings are the same in any letter case, and a wrong one names the choices', async () => {
  const sandbox = await fake.sandbox({ profile: 'Demo', dialect: 'Sparse', pool: { mfa: 'Optional' } })
  expect(await sandbox.state()).toMatchObject({ profile: 'demo', dialect: 'sparse', pool: { mfa: 'optional' } })
  await sandbox.setDialect(' LOOSE ')
  await sandbox.setPool({ mfa: 'Required', defaultFactor: 'E-mail' })
  await sandbox.setScanner({ outcome: 'Time out' })

  await expect(sandbox.setDialect('tidy')).rejects.toThrow(/dialect: .*exact.*sparse.*loose/)
  await expect(sandbox.setDialect()).rejects.toThrow(/dialect: .*exact.*sparse.*loose/)
  await expect(sandbox.setNetwork({ latencyMs: 200 })).rejects.toThrow('latencyMs: Expected [least, most]')
  await expect(sandbox.setNetwork({ failureRate: 15 })).rejects.toThrow('failureRate: Expected a share from 0 to 1')
  expect(await sandbox.state()).toMatchObject({
    dialect: 'loose',
    pool: { mfa: 'required', defaultFactor: 'email' },
    scanner: { outcome: 'timeout' },
  })
})

test.each([
  ['POST', 'data', '[{"update": "users", "set": {"regions": NESTED}}]'],
  ['PUT', 'config', '{"hosts": NESTED}'],
])('%s /%s refuses a value that is nested too deeply', async (method, path, body) => {
  const { id } = await fake.sandbox()
  const reply = await fetch(`${fake.url}/__workbench/v1/sandboxes/${id}/${path}`, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: body.replace('NESTED', '['.repeat(20_000) + ']'.repeat(20_000)),
  })
  expect([reply.status, (await reply.json()).message]).toEqual([400, expect.stringContaining('at most 100 levels')])
})
