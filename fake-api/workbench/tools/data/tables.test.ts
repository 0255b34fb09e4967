import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { CLIENT } from '~workbench/testing/own-fake'

const fake = useFake()

test('a table is filtered and paged, and says where its references lead', async () => {
  const sandbox = await fake.sandbox()
  const get = (path) => fake.control.send('GET', `/sandboxes/${sandbox.id}/tables${path}`)
  await sandbox.create.documents('30', { title: 'Résumé {n}', isUrgent: true })
  const page = await get('/documents?search=RESUME&isUrgent=true&expirationDate=null&limit=2&offset=28')
  expect(page).toMatchObject({ total: 30, rows: [{ title: 'Résumé 29' }, { title: 'Résumé 30' }] })
  expect((await get('/accounts?id=acc-1001&id=acc-1002')).total).toBe(2)
  expect((await get('/accounts?name=Pensioenfonds+Waterlinie')).rows).toMatchObject([{ id: 'acc-1001' }])
  expect((await get('')).rows.find(({ name }) => name === 'memberships').columns).toContainEqual({
    name: 'accountId',
    isKey: true,
    references: { table: 'accounts', column: 'id' },
  })
  await expect(get('/userz')).rejects.toMatchObject({ status: 404, message: expect.stringContaining("mean 'users'") })
  await expect(get('/users?enabled=perhaps')).rejects.toThrow('enabled: Expected true or false')
})

test('no table shows or matches a verifier, a token or a key', async () => {
  const sandbox = await fake.sandbox()
  await sandbox.tokens(CLIENT)
  const column = (query) => sandbox.db().$client.prepare(query).pluck().all()
  const secrets = [
    'passwordKey from credentials',
    'salt from credentials',
    'refreshToken from sign_ins',
    'secret from world',
  ].map((from) => column(`select ${from}`)[0])
  const { rows: tables } = await sandbox.operations.call('listTables')
  const shown = JSON.stringify(await Promise.all(tables.map(({ name }) => sandbox.rows(name))))
  expect(secrets.map((secret) => secret.length > 8 && !shown.includes(secret))).toEqual([true, true, true, true])
  await expect(sandbox.rows('credentials', { passwordKey: secrets[0] })).rejects.toThrow('shows no column')
  expect((await sandbox.rows('credentials', { search: secrets[0].slice(0, 20) })).total).toBe(0)
})

test('a list that would link too much is refused before it starts, and a wrong type in plain words', async () => {
  const sandbox = await fake.sandbox()
  const accountId = Array.from({ length: 500 }, (_, index) => `acc-${index}`)
  await expect(sandbox.create.documents(5000, { accountId })).rejects.toThrow('at most 100,000 times')
  await expect(sandbox.create.user({ passwordAgeDays: 'ten' })).rejects.toThrow('passwordAgeDays: Expected a number')
})
