import { expect, test } from 'vitest'
import { OnlyOnce } from './only-once'

const ACCOUNTS = [
  { id: 'acc-1', name: 'Alpha' },
  { id: 'acc-2', name: 'Beta' },
]
const TABLES = { sendSummary: 'mail', sendReminder: 'mail', ForgotPassword: 'mail', createSubmission: 'documents' }
const SUCCESS = { told: [{ kind: 'success' }] }

/** Each write is its endpoint and what it sends. One that makes something names it after the first word sent. */
function stepper(changes = []) {
  const rule = new OnlyOnce({ changesSince: async () => changes }, { accounts: ACCOUNTS })
  return async (contents, sight = {}, reply = {}) => {
    const writes = contents.map((content) => ({ endpoint: content.split(' ')[0], content, status: 200, ...reply }))
    for (const { endpoint, content } of writes)
      if (TABLES[endpoint])
        changes.push({ table: TABLES[endpoint], kind: 'insert', after: { title: content.split(' ')[1] ?? endpoint } })
    const seen = { step: { click: 'Send' }, told: [], address: '', dialog: '', ...sight }
    return (await rule.judge(seen, writes, [], false)).map(({ likeness }) => likeness)
  }
}

test('a mail that was sent twice on purpose is not blamed on a later write, but a third one is', async () => {
  const take = stepper()
  expect(await take(['sendSummary'], SUCCESS)).toEqual([])
  expect(await take(['sendSummary'])).toEqual([])
  expect(await take(['orderRequests', 'orderRequests'])).toEqual([])
  expect(await take(['sendSummary'])).toEqual(['only-once: sendSummary'])
})

test.each([{ advanceClock: 7200 }, { setClock: '2027-01-01' }])(
  "a new month's mail for each of a user's accounts is not blamed on a later write, after %j",
  async (step) => {
    const overview = { table: 'mail', kind: 'insert', after: { subject: 'Your documents of December' } }
    const take = stepper([overview, overview])
    await take([], { step })
    expect(await take(['orderRequests', 'orderRequests'])).toEqual([])
  },
)

test('what was entered once makes one document, even after a success and with another upload', async () => {
  const take = stepper()
  expect(await take(['createSubmission Report key-1'], SUCCESS)).toEqual([])
  expect(await take([], { step: { fill: 'Title', with: 'Report' } })).toEqual([])
  expect(await take(['createSubmission Report key-2'], SUCCESS)).toEqual([])
  expect(await take(['createSubmission Report key-3'], SUCCESS)).toEqual(['only-once: createSubmission'])
})

test('a batch may hold a document that was published before', async () => {
  const take = stepper()
  await take(['createSubmission Report key-1'], SUCCESS)
  await take([], { step: { upload: ['Report.pdf', 'Other.pdf'] } })
  expect(await take(['createSubmission Report key-2', 'createSubmission Other key-3'], SUCCESS)).toEqual([])
})

test.each([
  ['Remind Alpha, Beta', []],
  ['Remind Beta and 1 more', []],
  ['Remind Beta', ['only-once: sendReminder']],
])("a second mail to Alpha after the question '%s'", async (dialog, expected) => {
  const take = stepper()
  await take(['sendReminder acc-1'], SUCCESS)
  await take([], { dialog })
  expect(await take(['sendReminder acc-1', 'sendReminder acc-2'], SUCCESS)).toEqual(expected)
})

test("the user pool's mail may be asked for again only after a failure", async () => {
  const take = stepper()
  expect(await take(['ForgotPassword'], {}, { status: 500, fault: { effect: { kind: 'fail-after-commit' } } })).toEqual(
    [],
  )
  expect(await take(['ForgotPassword'])).toEqual([])
  expect(await take(['ForgotPassword'])).toEqual(['only-once: ForgotPassword'])
})
