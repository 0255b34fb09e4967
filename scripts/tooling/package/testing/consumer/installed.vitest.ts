import { createRequire } from 'node:module'
import { api } from 'client-portal/contract'
import { expect, test as base } from 'client-portal/vitest'

const test = base.override({ workbenchOptions: { seed: 7 } })

test('the Vitest fixture makes data, calls the contract and checks the journal', async ({ sandbox }) => {
  const account = await sandbox.create.account()
  const { email } = await sandbox.create.user({ accountId: account.id })
  await sandbox.create.documents(3, { accountId: account.id, title: 'Board letter {n}' })
  await sandbox.create.request({ accountId: account.id })
  await sandbox.create.fund({ accountId: account.id })
  await sandbox.create.transactions(10, { accountId: account.id })
  const list = await sandbox.as(email).call(api.listDocuments, { body: { clientAccountId: account.id } })
  expect(list.total).toBe(4)
  expect(api.listDocuments.reply.safeParse(list).success).toBe(true)
  await sandbox.expectCalls({ endpoint: 'listDocuments', email, status: 200 }, 1)
})

test('the installed worker checks an imported file', async ({ sandbox }) => {
  const { email } = await sandbox.create.user({ accountId: 'acc-1001' })
  const file = await sandbox.export()
  await sandbox.reset()
  await sandbox.import(file)
  expect(await sandbox.tokens(email)).toHaveProperty('idToken')
})

test('the JSON Schema came with the package', () => {
  expect(createRequire(import.meta.url)('client-portal/scenario.schema.json').required).toContain('title')
})
