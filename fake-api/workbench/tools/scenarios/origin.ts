import type { Profile } from '~seeds/profiles'
import type { NewSandbox } from '~workbench/protocol/schemas'
import type { Origin } from '~workbench/sandboxes/sandbox'
import type { Workbench } from '~workbench/sandboxes/workbench'

/** The seeded data, with a scenario laid over it if one is named. Scenarios are imported only then. */
export async function originOf(
  workbench: Workbench,
  { profile, scenario: id, ...settings }: NewSandbox,
  usualProfile?: Profile,
): Promise<Origin> {
  const { sandboxes, scenarioFolders, endpointNames } = workbench
  if (id === undefined)
    return { database: await sandboxes.template(profile ?? usualProfile), setup: { data: [], faults: [], settings } }
  const [{ loadScenario }, { stageScenario }] = await Promise.all([import('./library'), import('./stage')])
  const scenario = { ...loadScenario(id, scenarioFolders), ...settings }
  return stageScenario(scenario, await sandboxes.template(profile ?? scenario.profile ?? usualProfile), endpointNames)
}
