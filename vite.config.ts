import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import optimizeLocales from '@react-aria/optimize-locales-plugin'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import manifest from './package.json' with { type: 'json' }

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
  plugins: [react(), optimizeLocales.vite({ locales: ['en-US'] })],
  resolve: { tsconfigPaths: true },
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
            // It changes least often, so a browser keeps it across deployments.
            { name: 'react', test: /node_modules\/(react|react-dom|scheduler)\// },
            { name: 'start', tags: ['$initial'] },
            { name: 'sign-in', test: /\/SignInPage\.tsx$/ },
            // Signing in reports its failures, and should not wait for the shell to do so.
            { name: 'caller', test: /\/api\/call\.ts$/ },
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
            // The board pack needs them all, and readers go from one to the next. Transactions bring the date picker.
            { name: 'portfolio', test: /\/features\/portfolio\/(?!transactions)/ },
          ],
        },
      },
    },
  },
})
