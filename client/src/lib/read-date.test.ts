import { expect, test } from 'vitest'
import { readDate } from './read-date'

test.each([
  '1/3/2026',
  '01-03-2026',
  '1.3.26',
  '1. 3. 2026',
  '2026-03-01',
  '2026/3/1',
  '1 Mar 2026',
  '1st MARCH 2026',
  '01-Mar-26',
  'March 1, 2026',
  ' 1\u00a0Mar\u00a02026\r\n',
])('%j is the first of March', (text) => {
  expect(readDate(text)?.date).toBe('2026-03-01')
})

test('a day that does not exist is told apart from text that is no date', () => {
  for (const text of ['29/2/2026', '3/25/2026', '1 Marx 2026', '0/0/2026']) expect(readDate(text)?.date).toBeNull()
  for (const text of ['', '1/3', '1/3/202', 'soon']) expect(readDate(text)).toBeUndefined()
  expect(readDate('29/2/2028')?.date).toBe('2028-02-29')
})
