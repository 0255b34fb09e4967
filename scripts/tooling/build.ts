import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { packagePath } from '../../db/package-path'
import { BUILT_BADGE, BUILT_CONSOLE, bundleBadge, bundleConsole } from '../cli/servers/console-files'

const [consoleFiles, badge] = await Promise.all([
  bundleConsole(),
  bundleBadge(),
  build({ configFile: packagePath('vite.config.ts'), logLevel: 'warn' }),
])

rmSync(BUILT_CONSOLE, { recursive: true, force: true })
mkdirSync(BUILT_CONSOLE, { recursive: true })
for (const [name, contents] of consoleFiles) writeFileSync(join(BUILT_CONSOLE, name), contents)
writeFileSync(BUILT_BADGE, badge)
