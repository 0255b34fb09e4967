import { expect, it } from 'vitest'
import { duration } from './quantities'

const DAY = 86_400

it.each([
  ['3 months', 90 * DAY],
  [' 1 Year ', 365 * DAY],
  ['+2 weeks', 14 * DAY],
  ['90min', 5400],
  ['2h', 7200],
  ['45 s', 45],
  ['1,5 hours', 5400],
  ['1,000 days', 1000 * DAY],
  ['1 hour 30 minutes', 5400],
  ['1 year, 2 months and 3 days', 428 * DAY],
  ['a month', 30 * DAY],
])('reads %j as a duration', (text, seconds) => {
  expect(duration.parse(text)).toBe(seconds)
})

it.each(['3', '3 m', '3 ms', '-3 days', '3 days ago', '3 fortnights', '11 years', '', 'days'])('refuses %j', (text) => {
  expect(duration.safeParse(text).success).toBe(false)
})
