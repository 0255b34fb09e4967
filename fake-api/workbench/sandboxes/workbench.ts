import type { Profile } from '~seeds/profiles'
import type { Hosting, PublicUrls } from '~fake/world/addresses'
import { DataFolder } from './data-folder'
import { DEFAULT_LIMITS, type Limits } from '~workbench/protocol/limits'
import { Sandboxes } from './sandboxes'
import type { Pinning } from '~workbench/protocol/schemas'
import type { Upstreams } from '~workbench/traffic/upstreams/upstreams'

export interface WorkbenchSettings {
  dataDir: string
  profile?: Profile
  seed?: number
  /** Folders with the user's own scenarios. */
  scenarios?: string[]
  /** When set, the control API asks for it. */
  token?: string
  limits?: Partial<Limits>
  upstreams?: Upstreams
  publicUrls?: PublicUrls
  pinning?: Pinning
  fresh?: boolean
}

/** What the fake's server and the portal's server share. */
export interface Workbench extends Hosting {
  sandboxes: Sandboxes
  scenarioFolders: string[]
  /** For each new sandbox, unless it or its scenario says otherwise. */
  pinning: Pinning
  upstreams: Upstreams | undefined
}

export async function openWorkbench({
  dataDir,
  profile = 'demo',
  seed = 1,
  scenarios = [],
  token,
  limits,
  upstreams,
  publicUrls = {},
  pinning = {},
  fresh,
}: WorkbenchSettings): Promise<Workbench> {
  const sandboxes = new Sandboxes(
    new DataFolder(dataDir, profile, seed),
    profile,
    seed,
    { ...DEFAULT_LIMITS, ...limits },
    upstreams?.conventions,
  )
  try {
    if (fresh) sandboxes.folder.setDefaultAside()
    await sandboxes.openDefault()
  } catch (error) {
    sandboxes.close()
    throw error
  }
  return {
    sandboxes,
    scenarioFolders: scenarios,
    token,
    upstreams,
    ports: { api: 0, portal: 0 },
    publicUrls,
    pinning,
  }
}
