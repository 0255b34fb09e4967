// What the tests of saving share.
import { expect, onTestFinished, vi } from 'vitest'
import { hasPendingWrites } from '~portal/lib/unsaved'
import { callsTo, errorNotices, front, see, visit } from './hands'
import { newSandbox, settled, waitFor } from './pages'

export const LOST = { kind: 'fail-after-commit', status: 504, message: 'Endpoint request timed out' }
export const HELD_REQUEST = { kind: 'hold', at: 'request' }
export const HELD_REPLY = { kind: 'hold', at: 'reply' }
export const NOT_KNOWN = 'It is not known whether this went through'

/** Goes through a journey up to its last press, with a fault waiting for its write. */
export async function begin(endpoint, { as, to, fill = undefined }, effect = LOST, dialect = 'exact') {
  // jsdom cannot decode a picture.
  vi.stubGlobal('createImageBitmap', async () => ({ width: 8, height: 8, close() {} }))
  onTestFinished(() => void vi.unstubAllGlobals())
  const sandbox = await newSandbox()
  const address = typeof to === 'string' ? to : await to(sandbox)
  await sandbox.setDialect(dialect)
  const hands = await visit(sandbox, as, address)
  await sandbox.clearJournal()
  await sandbox.addFault({ match: { endpoint }, effect, times: 1 })
  await fill?.(hands, sandbox)
  return { sandbox, hands }
}

/** Call it before the write leaves. Returns a way to let the time limit of the call that left last run out now. */
export function timeLimits() {
  let last
  const spy = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => (last = new AbortController()).signal)
  onTestFinished(() => spy.mockRestore())
  return () => last.abort()
}

export const statuses = async (sandbox, endpoint) => (await callsTo(sandbox, endpoint)).map(({ status }) => status)

export const nothingPending = () => waitFor(() => expect(hasPendingWrites()).toBe(false))

export function expectNoFailure() {
  expect(errorNotices()).toEqual([])
  expect(document.querySelector('[role=alert]')).toBeNull()
}

function onScreen() {
  const main = document.querySelector('main').cloneNode(true)
  for (const announcement of main.querySelectorAll('.visually-hidden[role=status]')) announcement.remove()
  const states = [...document.querySelectorAll('main input, main [aria-pressed]')]
  // Each visit signs in, which moves the time of the last sign-in.
  return {
    text: main.textContent.replace(/\d\d:\d\d/g, ''),
    states: states.map((input) => input.checked ?? input.getAttribute('aria-pressed')),
  }
}

/** The user has been told of success, and their form has closed. */
export async function expectSaved(journey) {
  await nothingPending()
  if (journey.done) await see(journey.done)
  await journey.shows?.()
  await waitFor(() => expect(front()).toBe(document.body))
  await waitFor(() => expect(location.pathname).not.toMatch(/^\/(add|edit|send)-/))
  await waitFor(() => expect(document.body).not.toHaveTextContent(NOT_KNOWN))
  await settled()
  expectNoFailure()
}

/** The page shows what a new browser is shown at its address. */
export async function expectScreenAgrees(sandbox, as) {
  const shown = onScreen()
  await visit(sandbox, as, location.pathname + location.search)
  await waitFor(() => expect(onScreen()).toEqual(shown), { timeout: 5000 })
}
