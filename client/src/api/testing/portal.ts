import { onTestFinished, vi } from 'vitest'
import { memoryStorage } from '~portal/lib/browser'
import { loadConfig } from '~portal/lib/config'
import { lastEnding, session, startSession } from '../session'
import { forgetDepartures } from '../trouble'

/** Runs the portal's own code in Node, against a sandbox. Returns a way to sign in. */
export async function connectPortal(sandbox, overrides = {}) {
  // eslint-disable-next-line no-restricted-syntax -- In Node the portal has no host of its own, to answer for config.json.
  vi.stubGlobal('fetch', async () => Response.json({ ...sandbox.config, ...overrides }))
  await loadConfig().finally(() => vi.unstubAllGlobals())
  vi.stubGlobal('localStorage', memoryStorage())
  onTestFinished(() => {
    session.set(null)
    lastEnding.set(undefined)
    forgetDepartures()
    vi.unstubAllGlobals()
    vi.restoreAllMocks()
  })
  return async (email = 'client@pension.example') =>
    startSession({ ...(await sandbox.tokens(email)), method: 'password' })
}
