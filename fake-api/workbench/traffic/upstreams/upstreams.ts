import { endpoints, EXTENSIONS } from '~contract'
import type { PortalConfigFile } from '~contract/config'
import { type Endpoint, SERVICES } from '~contract/endpoint'
import { extensionOf } from '~contract/extensions'
import { didYouMean } from '~shared/similar-name'
import type { Db } from '~db/database'
import { accounts as accountsTable } from '~db/schema/people'
import { validate } from '~fake/world/errors'
import { type HostConventions, hostConventions, type HostNames, hostNames } from '~workbench/protocol/replay'
import type { UpstreamInfo } from '~workbench/protocol/upstreams'
import { needsUnits } from '../replay/conventions'

/** Less than the portal waits, so that the user is told which host was slow. */
const DEFAULT_TIMEOUT_MS = 20_000

export interface UpstreamOptions {
  /** A service of the contract, or an endpoint, to the address that its paths follow. */
  hosts: Record<string, string>
  /** The `Authorization` header. By default UPSTREAM_TOKEN. */
  token?: string
  /** A seeded account's id to the upstream's. */
  accounts?: Record<string, string>
  /** Without it, a call that writes, or is only guessed not to, is refused. */
  writes?: boolean
  timeoutMs?: number
  /** The `config.json` of the upstream's own portal. None of its addresses is used. */
  config?: Pick<PortalConfigFile, 'units' | 'widgetCodes' | 'pathOverrides' | 'contentTypes' | 'extensions'>
}

function knownName(given: string): string {
  const names = [...SERVICES, ...endpoints.map(({ name }) => name)]
  const name = names.find((known) => known.toLowerCase() === given.trim().toLowerCase())
  if (name) return name
  const advice = didYouMean(given, names) ?? `The services are ${SERVICES.join(', ')}.`
  throw new Error(`--upstream: There is no service or endpoint '${given}'. ${advice}`)
}

/** The address is shown in the badge and the journal, so it may hold no secret. The error does not repeat it. */
function baseUrl(name: string, given: string): string {
  const url = URL.canParse(given.trim()) ? new URL(given.trim()) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
    throw new Error(
      `--upstream ${name}: Expected an address such as https://api.staging.example/stage, without a password or a query.`,
    )
  return url.href.replace(/\/+$/, '')
}

/** The real hosts that answer in the fake's place. They are fixed at the start: nothing can add or change one. */
export class Upstreams {
  readonly all: readonly UpstreamInfo[]
  readonly token: string
  readonly accounts: [seeded: string, real: string][]
  readonly timeoutMs: number
  readonly conventions: HostConventions | undefined
  readonly names: HostNames
  /** Those that the fake answers, and those that the upstream's configuration lists. */
  readonly extensions: string[]

  constructor({
    hosts,
    token = process.env.UPSTREAM_TOKEN,
    accounts = {},
    writes = false,
    timeoutMs,
    config,
  }: UpstreamOptions) {
    this.all = Object.entries(hosts).map(([given, url]) => {
      const name = knownName(given)
      return { name, url: baseUrl(name, url), allowsWrites: writes }
    })
    this.token = token?.trim() ?? ''
    if (/[^\x20-\x7e]/.test(this.token)) throw new Error('UPSTREAM_TOKEN must be one line of plain characters.')
    this.accounts = Object.entries(accounts)
    if (new Set(Object.values(accounts)).size < this.accounts.length)
      throw new Error("--upstream-account: Two accounts have the same id, so a reply's account could be either.")
    this.timeoutMs = timeoutMs ?? DEFAULT_TIMEOUT_MS
    const withFigures = endpoints.find((endpoint) => this.of(endpoint) && needsUnits(endpoint.reply))
    if (withFigures && !config?.units)
      throw new Error(
        `--upstream ${this.of(withFigures)?.name}: Its replies have figures, whose units must be known. Give its portal's config.json as --upstream-config.`,
      )
    this.conventions = config && validate(hostConventions, config)
    this.names = validate(hostNames, config ?? {})
    const ofUpstreams = endpoints.filter((endpoint) => this.of(endpoint)).map((endpoint) => extensionOf(endpoint))
    this.extensions = EXTENSIONS.filter((name) => !ofUpstreams.includes(name) || config?.extensions?.includes(name))
  }

  /** The first mapped account that the database does not have. */
  accountMissingFrom(db: Db): string | undefined {
    const known = db.select({ id: accountsTable.id }).from(accountsTable).all()
    return this.accounts.find(([seeded]) => !known.some(({ id }) => id === seeded))?.[0]
  }

  /** An endpoint's own host comes before its service's. */
  of(endpoint: Endpoint): UpstreamInfo | undefined {
    return this.all.find(({ name }) => name === endpoint.name) ?? this.all.find(({ name }) => name === endpoint.service)
  }
}
