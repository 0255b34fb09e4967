import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { packagePath } from '~fake/package-path'
import { scenarioJsonSchema } from '~workbench/tools/scenarios/json-schema'
import { BUILT_CONSOLE, builtPageScript, bundleConsole, bundlePageScript } from '~scripts/cli/servers/console-files'

const [consoleFiles] = await Promise.all([
  bundleConsole(),
  build({ configFile: packagePath('vite.config.ts'), logLevel: 'warn' }),
])

rmSync(BUILT_CONSOLE, { recursive: true, force: true })
mkdirSync(BUILT_CONSOLE, { recursive: true })
for (const [name, contents] of consoleFiles) writeFileSync(join(BUILT_CONSOLE, name), contents)
for (const name of ['badge', 'recorder', 'observer'] as const)
  writeFileSync(builtPageScript(name), await bundlePageScript(name))
writeFileSync(packagePath('dist/scenario.schema.json'), JSON.stringify(scenarioJsonSchema()))

// Source maps are for the operator's monitoring, not for visitors.
const [assets, maps] = [packagePath('dist/portal/assets'), packagePath('dist/source-maps')]
rmSync(maps, { recursive: true, force: true })
mkdirSync(maps)
for (const name of readdirSync(assets).filter((file) => file.endsWith('.map')))
  renameSync(join(assets, name), join(maps, name))
