import { defineConfig } from 'vitest/config'

// The first test of a file also waits for the workbench to start.
export default defineConfig({ test: { include: ['*.vitest.ts'], testTimeout: 90_000, hookTimeout: 90_000 } })
