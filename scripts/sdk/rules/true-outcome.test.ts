import { expect, test } from 'vitest'
import { TrueOutcome } from './true-outcome'

const REFUSED = { status: 500, fault: { effect: { kind: 'status' } } }
const saved = (content) => ({ endpoint: 'sendReminder', content, status: 200 })
const refused = (content) => ({ ...saved(content), ...REFUSED })

function judge(kinds, writes, reads = []) {
  const told = kinds.map((kind) => ({ kind, text: 'Words' }))
  const calls = [...writes, ...reads.map((endpoint) => ({ endpoint, ...REFUSED }))]
  return new TrueOutcome().judge({ told, calls }, writes, []).map(({ likeness }) => likeness)
}

test('success alone is false for a batch with a refused row, unless that was sent again', () => {
  expect(judge(['success'], [refused('a'), saved('b')])).toEqual([
    'true-outcome: success, but sendReminder was not committed',
  ])
  expect(judge(['success', 'failure'], [refused('a'), saved('b')])).toEqual([])
  expect(judge(['success'], [refused('a'), saved('a')])).toEqual([])
})

test("a page's read that fails after a save is no reason to show a failure, but the shell's is", () => {
  expect(judge(['failure'], [saved('a')], ['listDocuments'])).toEqual([
    'true-outcome: failure, but sendReminder was committed',
  ])
  expect(judge(['failure'], [saved('a')], ['getClientAccount'])).toEqual([])
})
