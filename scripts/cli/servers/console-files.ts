import { readdirSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { packagePath } from '~fake/package-path'
import { CONSOLE_ASSETS } from '~workbench/protocol/console-paths'
import type { ConsoleFiles } from '~workbench/control/console-routes'

export const BUILT_CONSOLE = packagePath('dist/console')

/** What is added to the portal's page: the badge inline, the recorder as a module when it is needed, and the rules' observer. */
const PAGE_SCRIPTS = {
  badge: { entry: 'fake-api/console/badge/main.ts', format: 'iife' },
  recorder: { entry: 'fake-api/console/recorder/page/main.ts', format: 'esm' },
  observer: { entry: 'fake-api/console/observer/main.ts', format: 'iife' },
} as const
type PageScript = keyof typeof PAGE_SCRIPTS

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

export async function bundlePageScript(name: PageScript): Promise<string> {
  const { entry, format } = PAGE_SCRIPTS[name]
  const { build } = await import('esbuild')
  const { outputFiles } = await build({
    entryPoints: [packagePath(entry)],
    format,
    loader: { '.css': 'text' },
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'error',
  })
  return outputFiles.map(({ text }) => text).join('')
}

export const builtPageScript = (name: PageScript): string => join(BUILT_CONSOLE, `${name}.js`)

/** Each is read or bundled at its first use. */
export function pageScripts(built: boolean): (name: PageScript) => Promise<string> {
  const texts: Partial<Record<PageScript, string>> = {}
  return async (name) =>
    (texts[name] ??= await (built ? readFile(builtPageScript(name), 'utf8') : bundlePageScript(name)))
}
