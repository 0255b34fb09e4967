import { expect, test } from 'vitest'
import { withCheckDigit } from './isin'

test.each(['US0378331005', 'AU0000XVGZA3', 'GB0002634946'])(
  'gives the check digit of the published ISIN %s',
  (isin) => {
    expect(withCheckDigit(isin.slice(0, 11))).toBe(isin)
  },
)
