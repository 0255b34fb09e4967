import { expect, test } from 'vitest'
import { OnlyOnce } from './only-once'

test('a mail that was sent twice on purpose is not blamed on a later write, but a third one is', async () => {
  const mails = []
  const rule = new OnlyOnce({
    changesSince: async () => mails.map((subject) => ({ table: 'mail', kind: 'insert', after: { subject } })),
    operations: { call: async () => ({ request: { body: '{}' } }) },
  })
  async function make(endpoints, told = []) {
    mails.push(...endpoints.filter((endpoint) => endpoint === 'sendSummary'))
    const calls = endpoints.map((endpoint) => ({ endpoint, path: endpoint, status: 200 }))
    return (await rule.judge({ calls, told, address: '' }, [], false)).map(({ likeness }) => likeness)
  }
  expect(await make(['sendSummary'], [{ kind: 'success' }])).toEqual([])
  expect(await make(['sendSummary'])).toEqual([])
  expect(await make(['orderRequests', 'orderRequests'])).toEqual([])
  expect(await make(['sendSummary'])).toEqual(['only-once: sendSummary'])
})
