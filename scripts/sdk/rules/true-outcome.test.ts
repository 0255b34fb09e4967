import { expect, test } from 'vitest'
import { TrueOutcome } from './true-outcome'

const REFUSED = { status: 500, fault: { effect: { kind: 'status' } } }
const saved = (content) => ({ endpoint: 'sendReminder', content, status: 200 })
const refused = (content) => ({ ...saved(content), ...REFUSED })

function judge(kinds, writes, reads = [], address = '/admin') {
  const rule = new TrueOutcome()
  rule.judge({ told: [], calls: [], address: '/admin' }, [], [])
  const told = kinds.map((kind) => ({ kind, text: 'Words' }))
  const calls = [...writes, ...reads.map((endpoint) => ({ endpoint, ...REFUSED }))]
  return rule.judge({ told, calls, address }, writes, []).map(({ likeness }) => likeness)
}

test('success alone is false for a batch with a refused row, unless that was sent again', () => {
  expect(judge(['success'], [refused('a'), saved('b')])).toEqual([
    'true-outcome: success, but sendReminder was not committed',
  ])
  expect(judge(['success', 'failure'], [refused('a'), saved('b')])).toEqual([])
  expect(judge(['success'], [refused('a'), saved('a')])).toEqual([])
})

test("a page's read that fails after a save is no reason to show a failure, but the shell's or the next page's is", () => {
  expect(judge(['failure'], [saved('a')], ['listDocuments'])).toEqual([
    'true-outcome: failure, but sendReminder was committed',
  ])
  expect(judge(['failure'], [saved('a')], ['getClientAccount'])).toEqual([])
  expect(judge(['failure'], [saved('a')], ['getDocumentDetails'], '/select-client')).toEqual([])
})
