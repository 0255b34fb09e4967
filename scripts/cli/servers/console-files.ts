import { readdirSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { packagePath } from '../../../db/package-path'
import { CONSOLE_ASSETS } from '../../../fake-api/workbench/control/console-paths'
import type { ConsoleFiles } from '../../../fake-api/workbench/control/console-routes'

export const BUILT_CONSOLE = packagePath('dist/console')
export const BUILT_BADGE = join(BUILT_CONSOLE, 'badge.js')

/** Quick enough to run at the first visit, so a fresh clone needs no build step. */
export async function bundleConsole(): Promise<ConsoleFiles> {
  const { build } = await import('esbuild')
  const { outputFiles } = await build({
    entryPoints: {
      main: packagePath('fake-api/console/main.tsx'),
      favicon: packagePath('fake-api/console/favicon.svg'),
    },
    outdir: BUILT_CONSOLE,
    publicPath: CONSOLE_ASSETS,
    loader: { '.woff2': 'file', '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    write: false,
    logLevel: 'error',
  })
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]))
}

export function readBuiltConsole(): Promise<ConsoleFiles> {
  return Promise.resolve(
    new Map(readdirSync(BUILT_CONSOLE).map((name) => [name, readFileSync(join(BUILT_CONSOLE, name))])),
  )
}

/** The script that the workbench puts in the portal's page. */
export async function bundleBadge(): Promise<string> {
  const { build } = await import('esbuild')
  const { outputFiles } = await build({
    entryPoints: [packagePath('fake-api/console/badge/main.ts')],
    loader: { '.css': 'text' },
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'error',
  })
  return outputFiles.map(({ text }) => text).join('')
}

export function readBuiltBadge(): Promise<string> {
  return readFile(BUILT_BADGE, 'utf8')
}
