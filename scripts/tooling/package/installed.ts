import { ok } from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { packagePath } from '~fake/package-path'
import { startServer, using } from '../bench/servers'
import { findChromium } from '../../cli/find-chromium.mjs'

/** What a team that tests with the fixtures has installed beside it. */
const COMPANIONS = ['@playwright/test', 'vitest', 'typescript', '@types/node']

function run(folder: string, command: string, ...args: string[]): void {
  // Without WORKBENCH_URL the fixture starts the installed workbench itself.
  const env = { ...process.env, WORKBENCH_URL: '', CHROMIUM_PATH: findChromium() }
  execFileSync(command, args, { cwd: folder, env, stdio: 'inherit' })
}

/** Makes a project of its own in `folder`, and installs the package from a tarball or a git URL. */
export function install(folder: string, source: string): void {
  const manifest = (path: string): Record<string, unknown> =>
    JSON.parse(readFileSync(packagePath(path), 'utf8')) as Record<string, unknown>
  const companions = COMPANIONS.map(
    (name) => `${name}@${String(manifest(`node_modules/${name}/package.json`).version)}`,
  )
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', source, ...companions)
}

/** Runs the installed command, and then the tests in `consumer`, which use only the package's exports. */
export async function verify(folder: string): Promise<void> {
  const bin = join(folder, 'node_modules/.bin/client-portal')
  const flags = ['--port', '0', '--data-dir', join(folder, 'data')]
  await using(
    startServer((port) => [bin, 'serve', '--api-port', port, ...flags], '/__workbench/v1/health'),
    async ({ url }) => {
      const { portalUrl } = (await (await fetch(`${url}/__workbench/v1/sandboxes/default`)).json()) as {
        portalUrl: string
      }
      for (const page of [url, new URL('/login', portalUrl)])
        ok((await (await fetch(page)).text()).includes('<script type="module"'), `${String(page)} is not a page`)
    },
  )
  run(folder, bin, 'site', '--config', 'node_modules/client-portal/deploy/config.example.json', '--out', 'site')
  cpSync(packagePath('scripts/tooling/package/testing/consumer'), folder, { recursive: true })
  run(folder, 'npx', 'tsc')
  run(folder, 'npx', 'tsc', '--project', 'own-names')
  run(folder, 'npx', 'vitest', 'run')
  run(folder, 'npx', 'playwright', 'test')
  run(folder, bin, 'test', 'node_modules/client-portal/seeds/scenarios/upload-malware.yaml', '--junit', 'junit.xml')
  ok(/tests="1" failures="0"/.test(readFileSync(join(folder, 'junit.xml'), 'utf8')), 'The scenario did not pass')
}
