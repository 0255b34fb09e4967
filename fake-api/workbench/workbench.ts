import type { Profile } from '../../seeds/profiles'
import { DataFolder } from './data-folder'
import { Sandboxes } from './sandboxes'

export interface WorkbenchSettings {
  dataDir: string
  profile: Profile
  seed: number
}

/** What the fake's server and the portal's server share. */
export interface Workbench {
  sandboxes: Sandboxes
  /** Filled in once the servers listen, since port 0 means any free one. */
  ports: { api: number; portal: number }
}

export async function openWorkbench({ dataDir, profile, seed }: WorkbenchSettings): Promise<Workbench> {
  const sandboxes = new Sandboxes(new DataFolder(dataDir, profile, seed), profile, seed)
  try {
    await sandboxes.openDefault()
  } catch (error) {
    sandboxes.close()
    throw error
  }
  return { sandboxes, ports: { api: 0, portal: 0 } }
}
