// What `client-portal test` has Playwright run.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { PlannedScenario } from '~scripts/cli/test/plan'
import { test } from '../playwright'
import { loadRules } from '../rules/rule'
import { performScenario } from './run'
import { watchCoverage } from './watch-coverage'

export function declareTests(scenarios: PlannedScenario[], coverageFolder: string, rulesFile?: string): void {
  for (const { id, title, tags, path } of scenarios)
    test(
      title,
      { tag: tags.map((tag) => `@${tag.replaceAll(' ', '-')}`) },
      async ({ page, workbench, sandbox, openPortal }, { testId }) => {
        const met = await watchCoverage(page)
        try {
          const scenario = await workbench.operations.call('getScenario', { id })
          await performScenario(page, sandbox, scenario, openPortal, { path, rules: await loadRules(rulesFile) })
        } finally {
          writeFileSync(join(coverageFolder, `${testId}.json`), JSON.stringify(met()))
        }
      },
    )
}
