import { expect, test } from 'vitest'
import { inShownOrder } from './fund-documents'

test('types are known in any spelling, and an unknown one comes last under its own name', () => {
  const sent = ['Tax report', 'pd', 'priips_kid', 'WD', 'Factsheet'].map((documentType) => ({ documentType }))
  expect(inShownOrder(sent).map(({ label }) => label)).toEqual([
    'Fact sheet',
    'PRIIPS KID',
    'Website Disclosure',
    'Periodic Disclosure',
    'Tax report',
  ])
})
