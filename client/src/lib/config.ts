import { type PortalConfig, portalConfig } from '../../contract/config'
import { describeIssues } from '../../contract/issues'

let loaded: PortalConfig | undefined

/** Runs once, before anything renders. A failure's message names the wrong key. */
export async function loadConfig(): Promise<PortalConfig> {
  const response = await fetch('/config.json', { cache: 'no-store' })
  if (!response.ok) throw new Error(`config.json could not be loaded (status ${response.status}).`)
  const result = portalConfig.safeParse(await response.json())
  if (!result.success) throw new Error(describeIssues(result.error))
  return (loaded = result.data)
}

export function getConfig(): PortalConfig {
  if (!loaded) throw new Error('The configuration was read before it was loaded.')
  return loaded
}
