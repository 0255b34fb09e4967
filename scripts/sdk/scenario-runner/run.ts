import { type Page, test } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import type { Scenario, Step } from '~workbench/protocol/scenario/schema'
import { Referee } from '../rules/referee'
import type { Rules } from '../rules/rule'
import type { Run } from './expectations'
import { watchActivity } from './settle'
import { perform } from './steps'

/** Makes the report point at the scenario's file rather than at this one. */
function atLine(error: unknown, place: string, step: Step): Error {
  const message = `${place}: ${JSON.stringify(step)}\n\n${error instanceof Error ? error.message : String(error)}`
  return Object.assign(new Error(message), { stack: `Error: ${message}\n    at ${place}:1` })
}

/** Opens the scenario, performs its steps and checks the expected result. `path` is that of its file. */
export async function performScenario(
  page: Page,
  sandbox: SandboxClient,
  scenario: Scenario,
  openPortal: () => Promise<void>,
  { path = scenario.file, rules }: { path?: string; rules?: Rules } = {},
): Promise<void> {
  const run: Run = {
    page,
    sandbox,
    scenarioId: scenario.id,
    downloads: [],
    uploadFolder: test.info().outputPath('uploads'),
    settle: watchActivity(page, sandbox),
  }
  page.on('download', (download) => run.downloads.push(download.suggestedFilename()))
  const [width, height] = scenario.viewport?.split('x').map(Number) ?? []
  if (width && height) await page.setViewportSize({ width, height })
  const steps = [...scenario.steps, ...scenario.expect]
  await test.step(scenario.title, async () => {
    // The badge has the sandbox's id, which no screenshot could match.
    await sandbox.reset({
      scenario: scenario.id,
      badge: steps.some((step) => 'screenshot' in step) ? false : undefined,
    })
    const referee = steps.some((step) => 'rulesHold' in step) ? await Referee.watch(run, rules) : undefined
    await openPortal()
    await referee?.begin(scenario.persona)
    for (const [index, step] of steps.entries())
      await test
        .step(JSON.stringify(step), () => referee?.expect(step) ?? perform(run, step), {
          timeout: referee ? 120_000 : 25_000,
        })
        .catch((error: unknown) => {
          throw atLine(error, `${path}:${scenario.lines?.[index] ?? 1}`, step)
        })
  })
}
