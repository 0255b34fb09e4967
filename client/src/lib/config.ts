import { type PortalConfig, portalConfig } from '~contract/config'
import { describeIssues } from '~shared/issues'

const TIMEOUT_MS = 15_000

let loaded: PortalConfig | undefined

/** Runs once, before anything renders. A failure's message names the wrong key. */
export async function loadConfig(): Promise<PortalConfig> {
  const response = await fetch('/config.json', { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    (cause: unknown) => {
      throw new Error('config.json could not be loaded. Check your connection.', { cause })
    },
  )
  if (!response.ok) throw new Error(`config.json could not be loaded (status ${response.status}).`)
  const file: unknown = await response.json().catch((cause: unknown) => {
    // A host that serves the portal's page for every unknown path does so for a missing config.json too.
    throw new Error('config.json is missing, or is not valid JSON.', { cause })
  })
  const result = portalConfig.safeParse(file)
  if (!result.success) throw new Error(`config.json is not valid. ${describeIssues(result.error)}`)
  return (loaded = result.data)
}

export function getConfig(): PortalConfig {
  if (!loaded) throw new Error('The configuration was read before it was loaded.')
  return loaded
}

export function isCompanyAddress(email: string): boolean {
  return getConfig().companyDomains.some((domain) => email.toLowerCase().endsWith(`@${domain}`))
}
