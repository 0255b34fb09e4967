import { expect, test } from 'vitest'
import { dayScale, distanceTo, phaseOf } from './schedule'

test('the axis runs from the start of its first day to the end of its last', () => {
  const at = dayScale(['2031-01-10', '2031-01-01', '2031-01-05'])
  expect([at('2031-01-01', 0), at('2031-01-05', 1), at('2031-01-10', 1)]).toEqual([0, 0.5, 1])
  expect(dayScale(['2031-01-01'])('2031-01-01', 0.5)).toBe(0.5)
})

test('a workstream is under way on its first and last day', () => {
  const workstream = { startDate: '2031-01-02', endDate: '2031-01-03' }
  expect(['01', '02', '03', '04'].map((day) => phaseOf(workstream, `2031-01-${day}`))).toEqual([
    'Upcoming',
    'Under way',
    'Under way',
    'Ended',
  ])
})

test('days are counted whole across a change of the clocks', () => {
  expect(['2031-03-28', '2031-03-29', '2031-03-31'].map((date) => distanceTo(date, '2031-03-29'))).toEqual([
    '1 day ago',
    'Today',
    'In 2 days',
  ])
})
