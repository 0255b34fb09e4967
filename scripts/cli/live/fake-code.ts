import { readdirSync } from 'node:fs'
import { normalizePath, type ViteDevServer, createServerModuleRunner } from 'vite'
import type { ModuleRunner } from 'vite/module-runner'
import { packagePath } from '~fake/package-path'

/**
 * The fake's modules, as they are on disk now. Only a changed module and those that import it run again, so the
 * objects that hold the sandboxes go on, and errors keep their classes.
 */
export class FakeCode {
  private readonly runner: ModuleRunner

  constructor(private readonly vite: ViteDevServer) {
    this.runner = createServerModuleRunner(vite.environments.ssr, { hmr: false })
  }

  load<Module>(path: string): Promise<Module> {
    return this.runner.import(packagePath(path))
  }

  /** Returns whether this process runs the file. */
  forget(file: string): boolean {
    const { evaluatedModules } = this.runner
    const stale = new Set(evaluatedModules.getModulesByFile(normalizePath(file)))
    for (const { importers } of stale)
      for (const id of importers) {
        const importer = evaluatedModules.getModuleById(id)
        if (importer) stale.add(importer)
      }
    this.vite.environments.ssr.moduleGraph.onFileChange(normalizePath(file))
    for (const module of stale) evaluatedModules.invalidateModule(module)
    return stale.size > 0
  }

  async missingMigration(): Promise<string | undefined> {
    const schema = readdirSync(packagePath('db/schema')).filter((name) => name.endsWith('.ts'))
    const { missingMigration } = await this.load<typeof import('~db/missing-migration')>('db/missing-migration.ts')
    return missingMigration(await Promise.all(schema.map((name) => this.load<object>(`db/schema/${name}`))))
  }
}
