import { Command } from 'commander'
import type { Scenario } from '~workbench/protocol/scenario/schema'
import { orRefuse, reasonOf, StartupError } from '../startup-error'

/** What is wrong with a persona, an endpoint or a data change shows only once the scenario is set up. */
async function setUpProblems(scenarios: Scenario[]): Promise<string[]> {
  if (scenarios.length === 0) return []
  const [{ template }, { stageScenario }, { pinnedTo }] = await Promise.all([
    import('~workbench/sandboxes/templates'),
    import('~workbench/tools/scenarios/stage'),
    import('~workbench/tools/scenarios/origin'),
  ])
  const problems = []
  for (const scenario of scenarios) {
    const seeded = pinnedTo(scenario.today, await template(scenario.profile ?? 'demo', 1, scenario.today))
    try {
      stageScenario(scenario, seeded)
    } catch (error) {
      problems.push(reasonOf(error))
    }
  }
  return problems
}

async function list(folders: string[], { setUp }: { setUp?: boolean }): Promise<void> {
  const { loadScenarios, scenarioIdsIn } = await import('~workbench/tools/scenarios/library')
  const own = orRefuse(() => scenarioIdsIn(folders))
  const { scenarios, problems } = loadScenarios(folders)
  if (setUp) problems.push(...(await setUpProblems(scenarios.filter(({ id }) => own.includes(id)))))
  if (problems.length > 0) throw new StartupError(problems.join('\n'))
  const width = Math.max(...scenarios.map(({ id }) => id.length))
  for (const { id, title } of scenarios) console.log(`${id.padEnd(width)}  ${title}`)
}

async function printSchema(): Promise<void> {
  const { scenarioJsonSchema } = await import('~workbench/tools/scenarios/json-schema')
  console.log(JSON.stringify(scenarioJsonSchema(), null, 2))
}

export const scenariosCommand = new Command('scenarios')
  .description('list the scenarios, and check the format of your own')
  .argument('[folders...]', 'folders with scenarios of your own')
  .option('--set-up', 'also set up each of your own, which checks its persona, endpoints and data changes')
  .option('--schema', 'print the JSON Schema of a scenario file instead')
  .action((folders: string[], flags: { setUp?: boolean; schema?: boolean }) =>
    flags.schema ? printSchema() : list(folders, flags),
  )
