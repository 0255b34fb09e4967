import type { ReactNode } from 'react'
import { RouterProvider } from 'react-router-dom'
import { restoreSession, session } from '../api/session'
import { loadConfig } from '../lib/config'
import { restoreConsent } from '../lib/consent'
import { notices } from '../lib/notices'
import { applyBrand } from './brand'
import { replacementAddress } from './host-redirect'
import { startMonitoring } from './monitoring'
import { createRouter } from './router'

/** A notice can name a user's document or account, so it must not outlast their sign-in. */
function clearNoticesWithUser(): void {
  let userId = session.get()?.claims.sub
  session.subscribe(() => {
    const nextId = session.get()?.claims.sub
    if (userId && nextId !== userId) notices.set([])
    userId = nextId
  })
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
  restoreSession()
  restoreConsent()
  clearNoticesWithUser()
  // Controls keep their value in the address. In a transition they would lag, and a quick next input meet the old value.
  return <RouterProvider router={createRouter()} useTransitions={false} />
}
