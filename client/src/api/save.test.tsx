import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { HttpError } from '~portal/lib/errors'
import { notices } from '~portal/lib/notices'
import { openQuestions } from '~portal/lib/questions'
import { save } from './save'
import { session } from './session'

beforeEach(() => {
  vi.useFakeTimers()
  session.set({ claims: { sub: 'user' } })
})
afterEach(() => {
  session.set(null)
  notices.set([])
  sessionStorage.clear()
  vi.useRealTimers()
})

/** Sets a value at a server that fails after `ms` without doing so. */
function failing(server, status, { ms = 0, value = 'new' } = {}) {
  async function send() {
    vi.setSystemTime(Date.now() + ms)
    throw new HttpError(status, undefined, '')
  }
  const isSaved = vi.fn(async () => server.value === value)
  return { subject: 'value', content: value, send, evidence: { isSaved }, stales: [] }
}

/** Repeats an unconfirmed write, in spite of the warning. */
async function saveAnyway(write) {
  const outcome = save(write)
  await vi.advanceTimersByTimeAsync(0)
  openQuestions.get()[0].reply('send')
  return outcome
}

it.each([
  [400, 0, 'not saved'],
  [500, 0, 'not saved'],
  [503, 29_000, 'not known'],
  [504, 0, 'not known'],
  [408, 0, 'not known'],
])('takes a %i after %i ms, with nothing to be found, as %s', async (status, ms, expected) => {
  expect((await save(failing({}, status, { ms }))).status).toBe(expected)
})

it('looks for five minutes, and then stops without calling it a failure', async () => {
  const write = failing({}, 504)
  const { doubt } = await save(write)
  await vi.advanceTimersByTimeAsync(299_000)
  expect(doubt.isLookedFor).toBe(true)
  await vi.advanceTimersByTimeAsync(6000)
  expect([(await doubt.later).status, doubt.isLookedFor, vi.getTimerCount()]).toEqual(['not known', false, 0])
})

it('never looks as the next user', async () => {
  const write = failing({}, 504)
  await save(write)
  session.set({ claims: { sub: 'another' } })
  await vi.advanceTimersByTimeAsync(60_000)
  expect(write.evidence.isSaved).toHaveBeenCalledTimes(1)
})

it('stays in doubt when a repeat is refused, and still hears of the first attempt', async () => {
  const server = {}
  const { doubt } = await save(failing(server, 504))
  expect((await saveAnyway(failing(server, 429))).status).toBe('not known')
  server.value = 'new'
  await vi.advanceTimersByTimeAsync(1000)
  expect((await doubt.later).status).toBe('saved')
})

it('says so when a late attempt undoes a later change', async () => {
  const server = {}
  await save(failing(server, 504))
  await saveAnyway({ ...failing(server, 0, { value: 'newer' }), send: async () => (server.value = 'newer') })
  await vi.advanceTimersByTimeAsync(20_000)
  expect(notices.get()).toEqual([])
  server.value = 'new'
  await vi.advanceTimersByTimeAsync(5000)
  expect(notices.get()).toMatchObject([{ kind: 'warning', text: expect.stringContaining('has undone') }])
})
