import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const DETAILS = '/csp-accounts-api/v1/user-details'

test('a token that has passed once still expires, and stays worthless elsewhere', async () => {
  const [sandbox, other] = [await fake.sandbox(), await fake.sandbox()]
  const { idToken } = await sandbox.tokens('client@pension.example')
  const ask = (where) => where.anonymous.get(DETAILS).set('Authorization', idToken)
  await ask(sandbox).expect(200)
  await ask(other).expect(401, { message: 'Unauthorized' })
  await sandbox.advanceClock(3601)
  await ask(sandbox).expect(401, { message: 'The incoming token has expired' })
})

test('a change of role, of membership or of status holds from the very next call', async () => {
  const sandbox = await fake.sandbox()
  const client = await sandbox.as('client@pension.example')
  const list = () => client.post('/csp-doc-management-api/v1/documents').send({ clientAccountId: 'acc-1001' })
  const { total } = (await list().expect(200)).body
  sandbox.db().$client.exec("update memberships set role = 'Financial'")
  expect((await list().expect(200)).body.total).toBeLessThan(total)
  sandbox.db().$client.exec('delete from memberships')
  await list().expect(403)
  sandbox.db().$client.exec('update users set enabled = 0')
  await list().expect(401)
})
