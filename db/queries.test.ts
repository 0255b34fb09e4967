import { sql } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { matchesSearch } from '~shared/text'
import { openDatabase } from './database'
import { containsWords, folded } from './queries'

const db = openDatabase(':memory:')

test.each([
  ['nlwat001', 'Fee note NL-WAT-001', true],
  ['NL-WAT-001', 'nlwat001_fee_note.pdf', true],
  ['nl_wat_001', 'NL-WAT-001', true],
  ['high-yield', 'Euro High Yield', true],
  ['lu-9100-000009', 'LU9100000009', true],
  ['überblick nlwat', 'Uberblick NL–WAT–001', true],
  ['_', 'fee_note', true],
  ['_', 'fee note', false],
  ['%', 'fee note', false],
  ['nlwat002', 'NL-WAT-001', false],
  ['tre', 'Smart report', false],
])('searching %j in %j gives %j, in the portal and in SQL', (search, text, isFound) => {
  expect(matchesSearch(search, text)).toBe(isFound)
  expect(db.all(sql`select 1 where ${containsWords(folded(sql`${text}`), search)}`)).toHaveLength(Number(isFound))
})
