import { expect, test } from 'vitest'
import { addresses } from './paths'

test('fills in parameters in the order of the path, as text', () => {
  expect(addresses.document('a/b', 'acc 1')).toBe('/document-store/a%2Fb/acc%201')
  expect(addresses.compareFunds('$&')).toBe('/funds-overview/%24%26/compare')
})

test('leaves out an optional parameter that is not given', () => {
  expect([addresses.legal(), addresses.legal('acc-1')]).toEqual(['/legal', '/legal/acc-1'])
})
