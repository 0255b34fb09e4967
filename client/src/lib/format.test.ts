import { expect, test, vi } from 'vitest'
import { formatBytes, formatDate, formatMoney, formatNumber, formatPercent, initials } from './format'

test('a missing figure is a dash, and zero is zero', () => {
  expect([formatPercent(null), formatMoney(undefined, 'EUR'), formatDate(null), formatNumber(0)]).toEqual([
    '–',
    '–',
    '–',
    '0',
  ])
})

test.each([
  ['EUR', '€12,345.67'],
  ['JPY', 'JP¥1,234,567'],
  ['KWD', 'KWD 1,234.567'],
  ['IQD', 'IQD 1,234.567'],
  ...['HUF', 'IDR', 'COP', 'PKR', 'RSD'].map((code) => [code, `${code} 12,345.67`]),
])('1,234,567 minor units of %s have the decimals of ISO 4217', (currency, shown) => {
  expect(formatMoney(1234567, currency).replace('\u00a0', ' ')).toBe(shown)
})

test('a shortened amount keeps its decimals in a currency that has none', () => {
  expect(formatMoney(1_250_000_000, 'JPY', { compact: true })).toBe('JP¥1.25bn')
})

test('gain and loss differ by sign, and what rounds to zero has none', () => {
  expect([0.042, -0.042, -0.0001].map((value) => formatPercent(value, { signed: true }))).toEqual([
    '+4.2%',
    '−4.2%',
    '0.0%',
  ])
})

test('sizes and initials', () => {
  expect([0, 1536, 1024 ** 3].map(formatBytes)).toEqual(['0 bytes', '1.5 kB', '1 GB'])
  expect(['Anna van der Meer', ' Østergaard'].map(initials)).toEqual(['AM', 'Ø'])
})

test("a large amount is shortened alike in a browser that writes it Safari's way", () => {
  const parts = [
    { type: 'currency', value: '€' },
    { type: 'integer', value: '2' },
    { type: 'compact', value: 'B' },
  ]
  expect(formatMoney(2e11, 'EUR', { compact: true })).toBe('€2bn')
  vi.spyOn(Intl.NumberFormat.prototype, 'formatToParts').mockReturnValueOnce(parts)
  expect(formatMoney(2e11, 'EUR', { compact: true })).toBe('€2bn')
  vi.restoreAllMocks()
})
