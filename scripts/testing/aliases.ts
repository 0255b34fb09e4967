import { fileURLToPath } from 'node:url'
import tsconfig from '../../tsconfig.json' with { type: 'json' }

/** For Vitest. Vite applies tsconfig's paths only to the files that tsc checks, which leaves out the tests. */
export const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path = '']]) => ({
  find: new RegExp(`^${name.replace('*', '(.*)')}$`),
  replacement: fileURLToPath(new URL('../..', import.meta.url)) + path.replace('./', '').replace('*', '$1'),
}))
