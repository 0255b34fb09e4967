import { expect, test } from 'vitest'
import { bondCashFlows, monthsBetween, presentValue } from './valuation'

test('months are counted across a year end', () => {
  expect(monthsBetween('2023-11', '2025-02')).toBe(15)
})

test('a bond pays its coupon every year, and its face value with the last', () => {
  expect(bondCashFlows({ coupon: 0.25, maturity: '2027-06' }, '2025-12')).toEqual([
    { years: 1.5, amount: 12_500 },
    { years: 0.5, amount: 2500 },
  ])
})

test('a bond that yields its coupon is worth its face value once the coupon is paid', () => {
  expect(presentValue(bondCashFlows({ coupon: 0.03, maturity: '2045-06' }, '2025-06'), 0.03)).toBeCloseTo(10_000, 6)
})

test('110 in a year and 121 in two are worth 200 at 10%', () => {
  const flows = [
    { years: 1, amount: 110 },
    { years: 2, amount: 121 },
  ]
  expect(presentValue(flows, 0.1)).toBeCloseTo(200, 9)
})
