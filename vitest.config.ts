import { defineConfig } from 'vitest/config'
import { alias } from './scripts/testing/aliases.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    // Files share a process, so that each seeded template is built once rather than once a file.
    isolate: false,
    // So no test may leave a spy or a stub behind for the next.
    restoreMocks: true,
    unstubGlobals: true,
    unstubEnvs: true,
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // A project's set-up runs only when one of its files does.
    projects: [
      { extends: true, test: { name: 'api', include: ['{client,db,docs,fake-api,seeds}/**/*.test.ts'] } },
      {
        extends: true,
        // React as it is shipped, which also draws several times faster.
        oxc: { jsx: { development: false } },
        test: {
          name: 'pages',
          env: { NODE_ENV: 'production' },
          include: ['{client,fake-api}/**/*.test.tsx'],
          environment: 'jsdom',
          globalSetup: 'client/src/testing/global-setup.ts',
          setupFiles: 'client/src/testing/setup.ts',
        },
      },
      {
        extends: true,
        test: { name: 'cli', include: ['scripts/**/*.test.ts'], globalSetup: 'scripts/testing/global-setup.ts' },
      },
    ],
  },
})
