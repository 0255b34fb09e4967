import { existsSync, readdirSync, rmSync } from 'node:fs'
import { build, type BuildOptions, type Plugin } from 'esbuild'
import { packagePath } from '~fake/package-path'

export const EXPORTED_MODULES = ['index', 'playwright', 'vitest']

const FOR_NODE: BuildOptions = {
  absWorkingDir: packagePath(''),
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
  },
}

/** Loading these file by file takes half of a warm start. They stay dependencies, for their types and licences. */
const BUNDLED_LIBRARIES = /^(drizzle-orm|zod|jose|fastify|@fastify\/\w+)(\/|$)/

const librariesOutside: Plugin = {
  name: 'libraries-outside',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[@\w]/ }, ({ path, importer, kind }) => {
      const isWithinLibrary = /[\\/]node_modules[\\/]/.test(importer) && path !== 'better-sqlite3'
      return kind === 'entry-point' || isWithinLibrary || BUNDLED_LIBRARIES.test(path) ? undefined : { external: true }
    }),
}

/** The command line, its worker, its test suite and the exports. Every chunk lies directly in dist/, which `packagePath` relies on. */
export async function bundlePackage(): Promise<void> {
  const dist = packagePath('dist')
  const stale = existsSync(dist) ? readdirSync(dist).filter((name) => name.endsWith('.js')) : []
  for (const name of stale) rmSync(`${dist}/${name}`)
  await build({
    ...FOR_NODE,
    entryPoints: {
      cli: 'scripts/cli.ts',
      suite: 'scripts/sdk/scenario-runner/suite.ts',
      worker: 'fake-api/workbench/sandboxes/worker/main.ts',
      ...Object.fromEntries(EXPORTED_MODULES.map((name) => [name, `scripts/sdk/${name}.ts`])),
    },
    outdir: 'dist',
    splitting: true,
    chunkNames: 'chunk-[hash]',
    plugins: [librariesOutside],
  })
}

/** With nothing of Node's, and with the user's own zod, so that it also serves in a browser. */
export async function bundleContract(): Promise<void> {
  await build({
    ...FOR_NODE,
    platform: 'neutral',
    banner: {},
    packages: 'external',
    entryPoints: ['scripts/sdk/contract.ts'],
    outfile: 'dist/contract.js',
  })
}

/** The `site` command with its libraries in one file, for an image without node_modules. */
export async function bundleSiteCommand(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: ['scripts/cli/site/main.ts'],
    outfile: 'dist/site.mjs',
  })
}
