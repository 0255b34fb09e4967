import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { packagePath } from '~fake/package-path'
import { scenarioJsonSchema } from '~workbench/tools/scenarios/json-schema'
import { BUILT_CONSOLE, builtPageScript, bundleConsole, bundlePageScript } from '~scripts/cli/servers/console-files'

const [consoleFiles, badge, recorder, observer] = await Promise.all([
  bundleConsole(),
  bundlePageScript('badge'),
  bundlePageScript('recorder'),
  bundlePageScript('observer'),
  build({ configFile: packagePath('vite.config.ts'), logLevel: 'warn' }),
])

rmSync(BUILT_CONSOLE, { recursive: true, force: true })
mkdirSync(BUILT_CONSOLE, { recursive: true })
for (const [name, contents] of consoleFiles) writeFileSync(join(BUILT_CONSOLE, name), contents)
writeFileSync(builtPageScript('badge'), badge)
writeFileSync(builtPageScript('recorder'), recorder)
writeFileSync(builtPageScript('observer'), observer)
writeFileSync(packagePath('dist/scenario.schema.json'), JSON.stringify(scenarioJsonSchema()))

// Source maps are for the operator's monitoring, not for visitors.
const [assets, maps] = [packagePath('dist/portal/assets'), packagePath('dist/source-maps')]
rmSync(maps, { recursive: true, force: true })
mkdirSync(maps)
for (const name of readdirSync(assets).filter((file) => file.endsWith('.map')))
  renameSync(join(assets, name), join(maps, name))
