import { expect, test } from 'vitest'
import { Worker } from './worker'

test('a job that passes its time limit is stopped, and so is not in the way of the next', async () => {
  const worker = new Worker({ limitMs: 50, idleMs: 0 })
  const seed = () => worker.run('seed', { profile: 'large', seed: 1, today: '2026-01-15' })
  const outcomes = await Promise.allSettled([seed(), seed()])
  expect(outcomes.map(({ reason }) => reason?.message)).toEqual(
    Array(2).fill('it takes more than 0.05 seconds to process'),
  )
})
