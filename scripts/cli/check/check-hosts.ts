import { api, endpoints } from '~contract'
import type { PortalConfig } from '~contract/config'
import type { Endpoint } from '~contract/endpoint'
import { extensionOf } from '~contract/extensions'
import { StartupError } from '../startup-error'
import type { CheckConfig } from './config'
import { adviseExtensions } from './extensions'
import { type Call, callOf, type Finding, notTried, oneLine, printable } from './finding'
import { Hosts } from './hosts'
import { checkReads, type ReadOptions } from './reads'
import type { Run } from './report'
import type { SignIn } from './sign-in'
import { isOffered, type Standing } from './standing'
import { checkWrites, journeyCalls } from './writes/check-writes'

export interface CheckOptions extends ReadOptions {
  /** The portal's, for which the hosts must allow CORS. */
  origin: string
  /** Needs `account`. */
  writes?: boolean
}

/** Every call that a run reports on. */
export function callsToCheck(config: PortalConfig | undefined, { service }: ReadOptions): Call[] {
  const calls = [...endpoints.map((endpoint) => callOf(endpoint, config)), ...journeyCalls(config)]
  const chosen = calls.filter((call) => call.service === (service ?? call.service))
  return [...new Map(chosen.map((call) => [call.endpoint, call])).values()]
}

function refuseUselessToken({ findings }: Hosts, secrets: Record<string, string | undefined>): void {
  const [first, ...others] = [...findings.values()].filter(({ outcome }) => outcome !== 'not tried')
  if (first && [first, ...others].every(({ gaps }) => gaps.includes('refused')))
    throw new StartupError(
      `Every call was refused (${printable(first, secrets).details[0]}). Use a current ID token of the hosts' user pool.`,
    )
}

/** A refusal of what the portal offers this user breaks a page like any other failure. */
function judgeRefusal(finding: Finding, standing: Standing): Finding {
  const endpoint = (api as Partial<Record<string, Endpoint>>)[finding.endpoint]
  if (finding.outcome !== 'refused' || !endpoint || extensionOf(endpoint, {}) || !isOffered(endpoint.access, standing))
    return finding
  const details = [...finding.details, "By the user's roles and the account's widgets, the portal offers this call"]
  return { ...finding, verdict: 'fails', details }
}

export async function checkHosts(
  given: CheckConfig,
  { token, email }: Pick<SignIn, 'token' | 'email'>,
  options: CheckOptions,
): Promise<Run> {
  const { account, service, interruption } = options
  const secrets = { token, email }
  const hosts = new Hosts(given, token, options.origin)
  const calls = callsToCheck(given.config, options)
  const inJourneys = journeyCalls(given.config).map(({ endpoint }) => endpoint)
  const standing = await checkReads(hosts, options)
  // Otherwise a mistyped id would pass, on the few calls that need no account.
  if (account && standing.user && standing.isAccountRefused)
    throw new StartupError(
      `The hosts refuse getClientAccountWidgets for --account ${account}. Check the id, and that the user may open that account.`,
    )
  refuseUselessToken(hosts, secrets)
  const written =
    options.writes && account ? await checkWrites(hosts, standing, { account, service, interruption }) : undefined

  for (const call of calls.filter(({ endpoint }) => !hosts.findings.has(endpoint))) {
    const reason = inJourneys.includes(call.endpoint)
      ? 'it writes, or needs a write; --writes tries it'
      : "no journey makes it, since it would send mail, reach other accounts or change the hosts' own records"
    hosts.record(call, notTried(reason))
  }
  for (const endpoint of endpoints.filter((one) => one.service === (service ?? one.service)))
    if (hosts.findings.get(endpoint.name)?.outcome === 'not tried' && !interruption?.aborted)
      await hosts.tryPreflight(endpoint)

  const findings = calls.flatMap(({ endpoint }) => hosts.findings.get(endpoint) ?? [])
  return {
    findings: findings.map((finding) => printable(judgeRefusal(finding, standing), secrets)),
    sections: {
      units: hosts.units.advice(),
      extensions: written && (service ?? 'documents') === 'documents' ? adviseExtensions(hosts) : [],
      writes: written?.remarks ?? [],
    },
    leftovers: written?.leftovers.map(oneLine) ?? [],
    wasInterrupted: interruption?.aborted,
  }
}
