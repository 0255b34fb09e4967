import { defineConfig } from 'vitest/config'
import { alias } from '../../scripts/testing/aliases.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['e2e/browsers/journey.ts'],
    globalSetup: 'scripts/testing/global-setup.ts',
    testTimeout: 180_000,
    expect: { poll: { timeout: 30_000, interval: 200 } },
  },
})
