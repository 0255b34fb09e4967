import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import optimizeLocales from '@react-aria/optimize-locales-plugin'
import react from '@vitejs/plugin-react'
import { defineConfig, type Plugin } from 'vite'
import manifest from './package.json' with { type: 'json' }

/**
 * zod tries `new Function` when the first schema is made, which the Content-Security-Policy reports. A call to
 * `z.config` from the entry comes too late, because shared chunks make their schemas before the entry runs.
 */
const zodWithoutEval: Plugin = {
  name: 'zod-without-eval',
  transform: {
    filter: { id: /zod\/v4\/core\/core\.js$/ },
    handler: (code) => ({ code: `${code}\nconfig({ jitless: true })`, map: null }),
  },
}

/** The name under which monitoring files this build's reports. Outside a git checkout it has no commit. */
function release(): string {
  const { stdout } = spawnSync('git', ['rev-parse', '--short', 'HEAD'], {
    cwd: fileURLToPath(new URL('.', import.meta.url)),
    encoding: 'utf8',
  })
  return [`${manifest.name}@${manifest.version}`, stdout?.trim()].filter(Boolean).join('+')
}

export default defineConfig({
  root: fileURLToPath(new URL('client', import.meta.url)),
  // React Aria's English strings are filed under en-US.
  plugins: [react(), zodWithoutEval, optimizeLocales.vite({ locales: ['en-US'] })],
  // amazon-cognito-identity-js reads Node's `global`.
  define: { global: 'globalThis', 'import.meta.env.VITE_RELEASE': JSON.stringify(release()) },
  build: {
    outDir: '../dist/portal',
    emptyOutDir: true,
    // The build script moves them out of the served folder.
    sourcemap: 'hidden',
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          // What loads together compresses better as one file. Each group takes in what its modules import.
          groups: [
            { name: 'start', tags: ['$initial'] },
            { name: 'sign-in', test: /\/SignInPage\.tsx$/ },
            { name: 'shell', test: /\/(Shell|SignedIn)\.tsx$/ },
            // The cards are small, so they load with the page rather than each after it.
            { name: 'dashboard', test: /\/DashboardPage\.tsx$|\/cards\/\w+Card\.tsx$/ },
            // Left alone, these become dozens of files of a few hundred bytes, each a request of its own.
            {
              name: 'kit',
              test: /lucide-react|client\/(contract|shared|src\/(api|domain\/\w+|lib|ui|ui\/table))\/[\w-]+\.tsx?$/,
              minShareCount: 2,
            },
            { name: 'inputs', test: /\/ui\/inputs\/(?!Date|Calendar|Combo)/ },
            { name: 'forms', test: /\/ui\/(form|upload)\// },
            { name: 'charts', test: /\/ui\/charts\// },
          ],
        },
      },
    },
  },
})
