import { expect, test } from 'vitest'
import { lastQuarterEnd } from './months'

test.each([
  ['2020-01', '2026-11', '2026-09'],
  ['2020-01', '2026-12', '2026-12'],
  ['2020-01', '2027-02', '2026-12'],
  ['2026-10', '2026-11', undefined],
])("from %s to %s, the last quarter's end is %s", (from, to, end) => expect(lastQuarterEnd({ from, to })).toBe(end))
