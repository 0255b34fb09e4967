import { afterEach, expect, it, vi } from 'vitest'
import { consentOf } from './consent'
import { countryInfo } from '~portal/domain/accounts/countries'
import { splitHeading } from './heading-split'
import { notices, notify } from './notices'

afterEach(() => vi.useRealTimers())

it.each([
  [null, false, false],
  ['', false, false],
  ['0', true, false],
  ['1', true, true],
  ['4', true, true],
  ['5', false, false],
])('the consent value %j', (value, gave, full) => {
  expect(consentOf(value)).toEqual({ gaveGDPRConsent: gave, hasFunctionalGDPRConsent: gave, hasFullGDPRConsent: full })
})

it.each([
  ['NL', 'Netherlands', 'en-NL', 'NL', 'professional'],
  [' it ', 'Italy', 'en-IT', 'IT', 'institutional'],
  ['SE', 'Sweden', 'en-INT', 'NORDICS', 'professional'],
  ['SG', 'Singapore', 'en-INT', 'ASIA', 'professional'],
  ['CL', 'Chile', 'en-INT', 'LATAM', 'professional'],
  ['GB', 'United Kingdom', 'en-GB', 'OTHER', 'professional'],
  ['Atlantis', 'Atlantis', 'en-INT', 'OTHER', 'professional'],
])('the country %j', (country, name, locale, region, audience) => {
  expect(countryInfo(country)).toEqual({ name, locale, region, audience })
})

it.each([
  [5, [5]],
  [6, [3, 3]],
  [7, [4, 3]],
  [12, [6, 6]],
  [13, [5, 4, 4]],
])('a heading of %i words has lines of %j', (count, lengths) => {
  const words = Array.from({ length: count }, (_, index) => `w${index}`)
  const lines = splitHeading(` ${words.join('  ')} `)
  expect(lines.map((line) => line.split(' ').length)).toEqual(lengths)
  expect(lines.join(' ')).toBe(words.join(' '))
})

it.each([
  ['info', 4000],
  ['success', 4000],
  ['warning', 4000],
  ['error', 4000],
  ['undo', 5000],
])('a notice of kind %s fades after %i ms and goes a second later', (kind, shownMs) => {
  vi.useFakeTimers()
  const id = notify[kind]('Saved', 'A fund', () => {})
  const after = (ms) => vi.advanceTimersByTime(ms) && notices.get().find((notice) => notice.id === id)
  expect(after(shownMs - 1)).toMatchObject({ kind, fading: false })
  expect(after(1)).toMatchObject({ fading: true })
  expect(after(999)).toBeDefined()
  expect(after(1)).toBeUndefined()
})
