import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{client,db,fake-api,scripts,seeds}/**/*.test.{ts,tsx}'],
    globalSetup: 'scripts/testing/global-setup.ts',
    // Files share a process, so that each seeded template is built once rather than once a file.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
