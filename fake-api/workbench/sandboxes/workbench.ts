import type { Profile } from '~seeds/profiles'
import { POOL_OPERATIONS } from '~fake/identity/operations'
import type { Ports, PublicUrls } from '~fake/world/addresses'
import type { NewSandbox } from '~workbench/protocol/schemas'
import { DataFolder } from './data-folder'
import { DEFAULT_LIMITS, type Limits } from '~workbench/protocol/limits'
import type { Origin } from './sandbox'
import { Sandboxes } from './sandboxes'
import type { Upstreams } from '~workbench/traffic/upstreams/upstreams'

export interface WorkbenchSettings {
  dataDir: string
  profile: Profile
  seed: number
  /** Folders with the user's own scenarios. */
  scenarios?: string[]
  /** When set, the control API asks for it. */
  token?: string
  limits?: Partial<Limits>
  upstreams?: Upstreams
  publicUrls?: PublicUrls
}

/** What the fake's server and the portal's server share. */
export interface Workbench {
  sandboxes: Sandboxes
  scenarioFolders: string[]
  token: string | undefined
  /** The names by which a fault can match. The routes add theirs. */
  endpointNames: Set<string>
  upstreams: Upstreams | undefined
  ports: Ports
  publicUrls: PublicUrls
}

export async function openWorkbench({
  dataDir,
  profile,
  seed,
  scenarios = [],
  token,
  limits,
  upstreams,
  publicUrls = {},
}: WorkbenchSettings): Promise<Workbench> {
  const sandboxes = new Sandboxes(new DataFolder(dataDir, profile, seed), profile, seed, {
    ...DEFAULT_LIMITS,
    ...limits,
  })
  try {
    await sandboxes.openDefault()
  } catch (error) {
    sandboxes.close()
    throw error
  }
  return {
    sandboxes,
    scenarioFolders: scenarios,
    token,
    endpointNames: new Set(POOL_OPERATIONS),
    upstreams,
    ports: { api: 0, portal: 0 },
    publicUrls,
  }
}

/** The seeded data, with a scenario laid over it if one is named. Scenarios are imported only then. */
export async function originOf(
  workbench: Workbench,
  { profile, scenario: id, ...settings }: NewSandbox,
  usualProfile?: Profile,
): Promise<Origin> {
  const { sandboxes, scenarioFolders, endpointNames } = workbench
  if (id === undefined)
    return { database: await sandboxes.template(profile ?? usualProfile), setup: { data: [], faults: [], settings } }
  const [{ loadScenario }, { stageScenario }] = await Promise.all([
    import('~workbench/tools/scenarios/library'),
    import('~workbench/tools/scenarios/stage'),
  ])
  const scenario = { ...loadScenario(id, scenarioFolders), ...settings }
  return stageScenario(scenario, await sandboxes.template(profile ?? scenario.profile ?? usualProfile), endpointNames)
}
