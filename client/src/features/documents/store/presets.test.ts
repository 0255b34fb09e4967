import { expect, it } from 'vitest'
import { datesOf, presetOf } from './presets'

it.each([
  ['2025', '', '2025-01-01', '2025-12-31'],
  ['2025', 'Q2', '2025-04-01', '2025-06-30'],
  ['', 'Q1', '2027-01-01', '2027-03-31'],
  ['', 'Q3', '2026-07-01', '2026-09-30'],
  ['', '', '', ''],
])('on New Year’s Day 2027, year "%s" and quarter "%s" run from %s to %s', (year, quarter, dateFrom, dateTo) => {
  expect(datesOf({ year, quarter }, '2027-01-01')).toEqual({ dateFrom, dateTo })
  expect(presetOf({ dateFrom, dateTo })).toEqual({ year: dateFrom.slice(0, 4), quarter })
})

it.each([
  ['2025-01-01', ''],
  ['', '2025-12-31'],
  ['2025-01-01', '2026-12-31'],
  ['2025-01-02', '2025-03-31'],
])('marks no preset for %s to %s', (dateFrom, dateTo) => {
  expect(presetOf({ dateFrom, dateTo })).toBeUndefined()
})
