import type { Browser, BrowserContextOptions, LaunchOptions } from '@playwright/test'
import { findChromium } from '../find-chromium.mjs'
import { StartupError } from '../startup-error'

export const WINDOW = {
  viewport: { width: 1440, height: 900 },
  locale: 'en-GB',
  timezoneId: 'UTC',
  reducedMotion: 'reduce',
} satisfies BrowserContextOptions

export const launchOptions = (): LaunchOptions => ({ executablePath: findChromium(), args: ['--disable-gpu'] })

/** Refuses with the command that installs whatever is missing. */
export async function launchBrowser({ args = [], ...options }: LaunchOptions = {}): Promise<Browser> {
  const { chromium } = await import('@playwright/test').catch(() => {
    throw new StartupError('This needs Playwright. Install it with: npm install --save-dev @playwright/test')
  })
  const usual = launchOptions()
  return chromium.launch({ ...usual, ...options, args: [...(usual.args ?? []), ...args] }).catch((error: Error) => {
    const [reason] = error.message.split('\n')
    throw new StartupError(
      `Chromium did not start (${reason}).\nInstall it with: npx playwright install --with-deps chromium\nOr name your own in CHROMIUM_PATH.`,
    )
  })
}
