import { expect, test } from 'vitest'
import { stillUnread } from './same-after-reload'

const failed = (endpoint) => ({ endpoint, status: 500, fault: { effect: { kind: 'status' } } })
const read = (endpoint) => ({ endpoint, status: 200 })

test("each failed read counts until it is made again, the menu's for good, and an upload's not at all", () => {
  const unread = stillUnread([], ['listUsers', 'listUsers', 'getAssetMix', 'generateLinks'].map(failed))
  expect(unread).toEqual(['listUsers', 'listUsers', 'getAssetMix'])
  expect(stillUnread(unread, ['listUsers', 'getAssetMix'].map(read))).toEqual(['listUsers', 'getAssetMix'])
})

test('another call of the same step does not make up for a failed read', () => {
  expect(stillUnread([], [failed('listUsers'), read('listUsers')])).toEqual(['listUsers'])
})
