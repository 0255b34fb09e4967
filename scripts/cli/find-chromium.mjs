import { findProgram } from './on-path.mjs'

// The headless shell is almost twice as fast. For `--headed`, set CHROMIUM_PATH to a full browser.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** CHROMIUM_PATH, else a browser on PATH. Undefined leaves the choice to Playwright's own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findProgram(NAMES)
}
