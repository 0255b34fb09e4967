import { expect, test } from 'vitest'
import { template } from './templates'

test('only the four templates that were used last are kept', async () => {
  const on = (day) => template('demo', 1, `2031-03-0${day}`)
  const [first, second] = [await on(1), await on(2)]
  for (const day of [3, 4, 1, 5]) await on(day)
  expect((await on(1)) === first).toBe(true)
  expect((await on(2)) === second).toBe(false)
})
