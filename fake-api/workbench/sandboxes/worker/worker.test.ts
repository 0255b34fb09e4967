import { expect, test } from 'vitest'
import { Worker } from './worker'

test('a job that passes its time limit is stopped, and so is not in the way of the next', async () => {
  const worker = new Worker({ limitMs: 50, limitMegabytes: 1024, idleMs: 0 })
  const seed = () => worker.run('seed', { profile: 'large', seed: 1, today: '2026-01-15' })
  const outcomes = await Promise.allSettled([seed(), seed()])
  expect(outcomes.map(({ reason }) => reason?.message)).toEqual(
    Array(2).fill('it takes more than 0.05 seconds to process'),
  )
})

test('a job that passes its memory limit is stopped', async () => {
  const worker = new Worker({ limitMs: 50_000, limitMegabytes: 20, idleMs: 0 })
  await expect(worker.run('seed', { profile: 'large', seed: 1, today: '2026-01-15' })).rejects.toThrow(
    'past 20 MB of memory',
  )
})
