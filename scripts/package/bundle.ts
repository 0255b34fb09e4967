import { existsSync, readdirSync, rmSync } from 'node:fs'
import { build, type BuildOptions } from 'esbuild'
import { packagePath } from '../../db/package-path'

export const EXPORTED_MODULES = ['index', 'playwright']

const FOR_NODE: BuildOptions = {
  absWorkingDir: packagePath(''),
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
}

/** The command line and the exports. Every chunk lies directly in dist/, which `packagePath` relies on. */
export async function bundlePackage(): Promise<void> {
  const dist = packagePath('dist')
  const stale = existsSync(dist) ? readdirSync(dist).filter((name) => name.endsWith('.js')) : []
  for (const name of stale) rmSync(`${dist}/${name}`)
  await build({
    ...FOR_NODE,
    entryPoints: ['cli', ...EXPORTED_MODULES].map((name) => `scripts/${name}.ts`),
    outdir: 'dist',
    splitting: true,
    chunkNames: 'chunk-[hash]',
    packages: 'external',
  })
}

/** The `site` command with its libraries in one file, for an image without node_modules. */
export async function bundleSiteCommand(): Promise<void> {
  await build({
    ...FOR_NODE,
    entryPoints: ['scripts/site/main.ts'],
    outfile: 'dist/site.mjs',
    // Commander is CommonJS, and requires Node's own modules.
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  })
}
