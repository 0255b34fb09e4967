import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { installDebianPackage } from './debian.mjs'
import { findChromium } from '../../cli/find-chromium.mjs'

const download = () => spawnSync('npx playwright install chromium', { stdio: 'inherit', shell: true }).status === 0

const ready = process.env.CHROMIUM_PATH
  ? existsSync(process.env.CHROMIUM_PATH)
  : findChromium() ||
    existsSync(chromium.executablePath()) ||
    ['chromium-headless-shell', 'chromium'].some(installDebianPackage) ||
    download()

if (!ready) {
  console.error('No Chromium was found. Install one, or set CHROMIUM_PATH to its executable.')
  process.exit(1)
}
