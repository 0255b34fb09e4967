import { defineConfig } from '@playwright/test'
import { findChromium } from './scripts/cli/find-chromium.mjs'

/** A file named `*.sweep.spec.ts`, or one test with `@sweep` in its title. */
const SWEEPS = /\.sweep\.spec\.|@sweep/

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'journeys', grepInvert: SWEEPS },
    { name: 'sweeps', grep: SWEEPS },
  ],
  globalSetup: './e2e/support/global-setup.ts',
  fullyParallel: true,
  // On two cores, the third fills the time in which a test waits for a scan or a timeout.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  // Longer than the 8 s that a malware scan may take.
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    // West of UTC, where a calendar date that passes through a time zone shows a day early.
    timezoneId: 'America/Sao_Paulo',
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu'] },
  },
})
