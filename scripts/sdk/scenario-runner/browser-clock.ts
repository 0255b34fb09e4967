import type { Page } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'

/** Where the day is pinned, the browser takes the sandbox's time. Its clock goes on running from there. */
export async function followPinnedClock(page: Page, sandbox: SandboxClient): Promise<void> {
  const { today, now } = await sandbox.state()
  if (today) await page.clock.setSystemTime(now)
}
