import { findProgram } from './on-path.mjs'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** CHROMIUM_PATH, else a browser on PATH. Undefined leaves the choice to Playwright's own download. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || findProgram(NAMES)
}
