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
  ['季度', '季度报告'],
])('%j finds %j', (search, text) => expect(matchesSearch(search, text)).toBe(true))

test('every word must occur', () => expect(matchesSearch('q3 invoice', 'Report Q3')).toBe(false))
