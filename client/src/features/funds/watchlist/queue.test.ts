import fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { notices } from '~portal/lib/notices'
import { WatchlistQueue, withChange } from './queue'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  notices.set([])
  vi.useRealTimers()
})

const wait = (ms) => vi.advanceTimersByTimeAsync(ms)
const undoable = () => notices.get().filter(({ onUndo, fading }) => onUndo && !fading)

/** A queue in front of a server that answers after `latency` ms. */
function setUp({ latency = 0, fails = false } = {}) {
  const calls = []
  let saved = []
  let loaded = []
  const queue = new WatchlistQueue(async (change, options) => {
    calls.push([change.watched ? 'add' : 'remove', change.fund.isin, options?.idToken].filter(Boolean).join(' '))
    // eslint-disable-next-line no-restricted-syntax -- The timers are fake.
    await new Promise((resolve) => setTimeout(resolve, latency))
    if (fails) return
    saved = withChange(saved, change)
    loaded = saved
  })
  const isins = (funds) => funds.map(({ isin }) => isin).sort()
  const shown = () => isins(queue.unconfirmed.get().reduce(withChange, loaded))
  const toggle = (isin) => {
    const change = { clientId: 'acc-1', fund: { isin, fundName: `Fund ${isin}` }, watched: !shown().includes(isin) }
    queue.request(change)
  }
  return { queue, calls, toggle, shown, saved: () => isins(saved) }
}

test('a change shows at once and is sent at 5 s, not before', async () => {
  const { calls, toggle, shown } = setUp()
  toggle('A')
  expect(shown()).toEqual(['A'])
  await wait(4999)
  expect(calls).toEqual([])
  await wait(1)
  expect(calls).toEqual(['add A'])
})

test('undo takes back its own change only', async () => {
  const { calls, toggle, shown } = setUp()
  toggle('A')
  toggle('B')
  await wait(4999)
  undoable()[0].onUndo()
  expect(shown()).toEqual(['B'])
  await wait(60_000)
  expect(calls).toEqual(['add B'])
})

test('two toggles cancel out, and a third starts the 5 s anew', async () => {
  const { calls, toggle } = setUp()
  toggle('A')
  toggle('A')
  expect(undoable().map(({ text }) => text)).toEqual(["Removed from 'fund watchlist'"])
  await wait(4000)
  toggle('A')
  await wait(4999)
  expect(calls).toEqual([])
  await wait(1)
  expect(calls).toEqual(['add A'])
})

test('a failure reverts the change', async () => {
  const { toggle, shown } = setUp({ fails: true })
  toggle('A')
  await wait(5010)
  expect(shown()).toEqual([])
})

test('a write waits for the one before it', async () => {
  const { calls, toggle, shown } = setUp({ latency: 20_000 })
  toggle('A')
  await wait(6000)
  toggle('A')
  await wait(18_000)
  expect([calls, shown()]).toEqual([['add A'], []])
  await wait(1000)
  expect([calls, shown()]).toEqual([['add A', 'remove A'], []])
})

test('a flush sends the last word on each fund, once, with the given token', async () => {
  const { queue, calls, toggle } = setUp({ latency: 20_000 })
  toggle('A')
  toggle('B')
  await wait(6000)
  toggle('B')
  toggle('C')
  queue.flush({ idToken: 'old' })
  expect(undoable()).toEqual([])
  await wait(60_000)
  expect(calls).toEqual(['add A', 'remove B old', 'add C old'])
})

test('whatever is toggled and undone, the screen follows the user and the server ends up agreeing', async () => {
  const step = fc.oneof(fc.constantFrom('A', 'B', 'undo'), fc.integer({ min: 1, max: 7000 }))
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 25, size: 'max' }),
    fc.nat(9000),
    async (steps, latency) => {
      const { toggle, shown, saved } = setUp({ latency })
      const wanted = new Set()
      const fundOfNotice = new Map()
      for (const next of steps) {
        const notice = undoable().at(-1)
        if (typeof next === 'number') await wait(next)
        else if (next !== 'undo' || notice) {
          const isin = next === 'undo' ? fundOfNotice.get(notice.id) : next
          if (next === 'undo') notice.onUndo()
          else toggle(isin)
          if (!wanted.delete(isin)) wanted.add(isin)
          for (const { id } of undoable()) if (!fundOfNotice.has(id)) fundOfNotice.set(id, isin)
        }
        expect(shown()).toEqual([...wanted].sort())
      }
      await vi.runAllTimersAsync()
      expect(saved()).toEqual([...wanted].sort())
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 150 })
})
