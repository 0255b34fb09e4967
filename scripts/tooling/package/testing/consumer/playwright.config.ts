import { defineConfig } from '@playwright/test'

export default defineConfig({
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM_PATH } },
})
