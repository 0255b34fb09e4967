import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['e2e/browsers/journey.ts'],
    globalSetup: 'scripts/testing/global-setup.ts',
    testTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 200 } },
  },
})
