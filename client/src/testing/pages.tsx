import { screen, waitFor, within } from '@testing-library/dom'
import { userEvent } from '@testing-library/user-event'
import { createRoot } from 'react-dom/client'
import { expect, inject, onTestFinished, vi } from 'vitest'
import { ControlClient } from '~workbench/protocol/client'
import { lastEnding, session, startSession } from '~portal/api/session'
import { forgetDepartures } from '~portal/api/trouble'
import { prepareBrowser } from '~portal/app/browser'
import { start } from '~portal/app/start'
import { saveConsent } from '~portal/lib/consent'
import { notices } from '~portal/lib/notices'
import { openQuestions } from '~portal/lib/questions'
import { heldDeparture } from '~portal/lib/unsaved'

export { screen, waitFor, within }

prepareBrowser()

/** A world of this test's own, in the real fake. */
export async function newSandbox(options = {}) {
  const sandbox = await new ControlClient(inject('fakeUrl')).createSandbox(options)
  onTestFinished(() => sandbox.delete())
  return sandbox
}

let router, root

/** Test files share a process, so this also ends what the portal's modules keep until a page is unloaded. */
function closePortal() {
  root?.unmount()
  root = undefined
  document.body.replaceChildren()
  router?.dispose()
  session.set(null)
  lastEnding.set(undefined)
  heldDeparture.set(undefined)
  for (const question of openQuestions.get()) question.reply()
  forgetDepartures()
  notices.set([])
  localStorage.clear()
  sessionStorage.clear()
}

/**
 * Starts the whole portal in jsdom, as a new browser would, signed in if `as` is given. Returns its user's hands.
 * The test fails if a page crashes.
 */
export async function openPortal(sandbox, { as = undefined, to = '/' } = {}) {
  closePortal()
  const crashes = []
  onTestFinished(() => {
    closePortal()
    expect(crashes, 'errors that the page threw').toEqual([])
  })
  const [{ config }, tokens] = await Promise.all([sandbox.state(), as && sandbox.tokens(as)])
  history.replaceState(null, '', to)
  // eslint-disable-next-line no-restricted-syntax -- No server stands behind jsdom's origin, to answer for config.json.
  const fetching = vi.spyOn(globalThis, 'fetch').mockResolvedValueOnce(Response.json(config))
  const portal = await start().finally(() => fetching.mockRestore())
  router = portal.props.router
  if (tokens) startSession({ ...tokens, method: 'password' })
  saveConsent('functional')
  const onError = (error) => crashes.push(error)
  root = createRoot(document.body.appendChild(document.createElement('div')), {
    onCaughtError: onError,
    onUncaughtError: onError,
  })
  root.render(portal)
  return userEvent.setup({ delay: null, pointerEventsCheck: 0, applyAccept: false })
}

/** Waits until the page has its heading, and no skeleton is left. */
export function settled() {
  return waitFor(() => {
    expect(document.querySelector('h1'), 'the heading').not.toBeNull()
    expect(document.querySelectorAll('[aria-busy="true"]').length, 'parts that are loading').toBe(0)
  })
}

export async function notice(text) {
  return within(await screen.findByLabelText('Notices')).findByText(text, { exact: false })
}
