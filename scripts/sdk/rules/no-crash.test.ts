import { expect, test } from 'vitest'
import { crashesIn } from './no-crash'

// No step can make the fake fail by itself, so this rule gets the journal's entry by hand.
test("a failure of the fake's own counts, and one that a fault has staged does not", () => {
  const calls = [
    { endpoint: 'listDocuments', status: 500, fault: { effect: { kind: 'status', status: 500 } } },
    { endpoint: 'getAssetMix', status: 500, cause: 'no such column' },
  ]
  expect(crashesIn({ address: '/admin', text: '', calls }, [], false)).toMatchObject([
    { rule: 'no-crash', message: 'The fake failed in getAssetMix: ‘no such column’' },
  ])
})
