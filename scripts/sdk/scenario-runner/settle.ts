import type { Page, Request } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import { BUSY } from '~workbench/protocol/scenario/locator'

/** Longer than the pause between typing a search and its call. */
const QUIET_MS = 600
const POLL_MS = 50
/** A call that hangs never ends, and the scenario goes on without it. */
const PATIENCE_MS = 12_000

/** Returns a function that waits until the page has no call under way and nothing loading, or only held calls. */
export function watchActivity(page: Page, sandbox: SandboxClient): () => Promise<void> {
  const underWay = new Set<Request>()
  let activeAt = 0
  const end = (request: Request): void => {
    if (underWay.delete(request)) activeAt = performance.now()
  }
  page.on('request', (request) => {
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) underWay.clear()
    if (request.resourceType() !== 'media' && !request.url().includes('/__workbench/')) underWay.add(request)
  })
  page.on('requestfinished', end).on('requestfailed', end)

  const isActive = async (): Promise<boolean> => {
    if (underWay.size === 0) return (await page.locator(BUSY).count()) > 0
    return underWay.size > (await sandbox.held()).filter(({ hasCallerLeft }) => !hasCallerLeft).length
  }

  return async () => {
    const startedAt = (activeAt = performance.now())
    while (performance.now() - activeAt < QUIET_MS && performance.now() - startedAt < PATIENCE_MS) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS))
      if (await isActive()) activeAt = performance.now()
    }
  }
}
