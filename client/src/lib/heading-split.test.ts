import { expect, it } from 'vitest'
import { splitHeading } from './heading-split'

it.each([
  [' Your  mandate in full today ', ['Your mandate in full today']],
  ['Your mandate in full, every day', ['Your mandate in', 'full, every day']],
  ['Your mandate in full, on any day', ['Your mandate in full,', 'on any day']],
  ['a b c d e f g h i j k l', ['a b c d e f', 'g h i j k l']],
  ['a b c d e f g h i j k l m', ['a b c d e', 'f g h i', 'j k l m']],
])('%j is set in even lines', (heading, lines) => {
  expect(splitHeading(heading)).toEqual(lines)
})
