import type { ReactNode } from 'react'
import { RouterProvider } from 'react-router-dom'
import { lastEnding, restoreSession, session } from '~portal/api/session'
import { resumeAfterSignOut } from '~portal/api/farewell'
import { INTERRUPTED_CHANGES } from '~portal/features/funds/watchlist/interrupted'
import { loadConfig } from '~portal/lib/config'
import { restoreConsent } from '~portal/lib/consent'
import { claimInput, forgetInput, keepInput } from '~portal/lib/kept-input'
import { notices } from '~portal/lib/notices'
import { applyBrand } from './brand'
import { replacementAddress } from './host-redirect'
import { startMonitoring } from './monitoring'
import { createRouter } from './router'

let userId: string | undefined

/**
 * A notice can name a user's document or account, so it ends with their sign-in. Their input waits for them alone.
 * This runs before React hears of the change, so the forms are still there.
 */
function followUser(): void {
  const nextId = session.get()?.claims.sub
  if (nextId === userId) return
  if (userId) notices.set([])
  if (nextId) claimInput(nextId)
  else if (userId && lastEnding.get()?.how !== 'signed-out') keepInput(userId)
  else forgetInput()
  userId = nextId
}

/** Reads the configuration and what the browser has stored, and gives the portal to draw. */
export async function start(): Promise<ReactNode> {
  const { brand, hostRedirects, monitoring } = await loadConfig()
  const replacement = replacementAddress(hostRedirects, location.href)
  if (replacement) {
    location.replace(replacement)
    return null
  }
  if (monitoring) startMonitoring(monitoring)
  applyBrand(brand)
  session.subscribe(followUser)
  restoreSession()
  resumeAfterSignOut()
  restoreConsent()
  if (sessionStorage.getItem(INTERRUPTED_CHANGES))
    void import('~portal/features/funds/watchlist/portal-queue').then(({ resumeInterrupted }) => resumeInterrupted())
  // Controls keep their value in the address. In a transition they would lag, and a quick next input meet the old value.
  return <RouterProvider router={createRouter()} useTransitions={false} />
}
