import { expect, test } from 'vitest'
import { matchesSearch } from './text'

test.each([
  ['UBERBLICK', 'Überblick Rentenmärkte'],
  ['überblick'.normalize('NFD'), 'Überblick Rentenmärkte'],
  ['  q3   report ', 'Report\u00a0Q3 2025'],
  ['lukasz', 'Łukasz Nowak'],
  ['weiss', 'Ulrike Weiß'],
  ["o'brien", 'O’Brien'],
  ['nl-wat_001', 'NLWAT001'],
  ['nldui900', 'NLDUI-900'],
  ['nldui-', 'NLDUI-900'],
  ['“cash statement”', 'Cash statement November 2026'],
  ['november, 2026', 'Cash statement November 2026'],
  ['cut–off', 'Change of cut-off time'],
  ['2025-2026', 'Plan 2025–2026'],
  ['季度', '季度报告'],
])('%j finds %j', (search, text) => expect(matchesSearch(search, text)).toBe(true))

test('a quote alone is searched for', () => expect(matchesSearch('"', 'Report Q3')).toBe(false))

test('every word must occur', () => expect(matchesSearch('q3 invoice', 'Report Q3')).toBe(false))
