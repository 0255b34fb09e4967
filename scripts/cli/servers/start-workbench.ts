import { randomBytes } from 'node:crypto'
import { createReadStream, mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { FastifyInstance } from 'fastify'
import { describeIssues } from '~shared/issues'
import { UnknownMigrationError } from '~db/database'
import { buildApp } from '~fake/app'
import { someSettings } from '~workbench/protocol/settings'
import type { Dialect } from '~workbench/protocol/dialects'
import { OPEN_PATH } from '~fake/world/addresses'
import { consoleRoutes } from '~workbench/control/console-routes'
import { ControlClient } from '~workbench/protocol/client'
import { DEFAULT_SANDBOX, pinning } from '~workbench/protocol/schemas'
import { isLoopback } from '~workbench/traffic/own-host'
import type { Limits } from '~workbench/protocol/limits'
import { portalHostRoutes, workbenchHead } from '~workbench/control/portal/portal-host'
import { recorderScriptRoute } from '~workbench/control/portal/recorder-routes'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import type { HarReport } from '~workbench/protocol/har'
import { type UpstreamOptions, Upstreams } from '~workbench/traffic/upstreams/upstreams'
import { openWorkbench, type Workbench } from '~workbench/sandboxes/workbench'
import { originOf } from '~workbench/tools/scenarios/origin'
import { validate } from '~fake/world/errors'
import type { Profile } from '~seeds/profiles'
import { bundleConsole, pageScripts, readBuiltConsole } from './console-files'
import { httpUrl, listen } from './listen'
import { buildPortalServer, isInstalled } from './portal-server'
import { type PublicAddresses, publicHosts, publicUrlsOf } from './public-urls'
import { orRefuse, reasonOf, StartupError } from '../startup-error'

export interface WorkbenchOptions extends PublicAddresses {
  /** 127.0.0.1 by default. Any other than loopback requires a token. */
  host?: string
  /** Any free port by default. */
  port?: number
  apiPort?: number
  /** By default a temporary folder, which `stop` removes. */
  dataDir?: string
  /** Seeds `default` anew, and keeps the old one beside it in the data folder. */
  fresh?: boolean
  seed?: number
  profile?: Profile
  /** Of the sandbox that it starts in. */
  dialect?: Dialect
  /** `YYYY-MM-DD`: the day of the seeded data and of the clock, in each new sandbox. It starts in one. */
  today?: string
  /** False hides the workbench's badge in each new sandbox. It starts in one. */
  badge?: boolean
  /** Serves the production build instead of Vite's dev server. On when installed. */
  built?: boolean
  /** A folder with an operator's texts, logo, favicon and font. */
  content?: string
  /** Folders with scenarios of your own. */
  scenarios?: string[]
  /** The id of a scenario to start in. */
  scenario?: string
  /** The path of a reproduction file to start in. */
  reproduction?: string
  /** The path of a HAR file to replay in the sandbox that it starts in. */
  har?: string
  /** Replaces the people in `har` with seeded ones. */
  anonymise?: boolean
  /** Real hosts that answer in the fake's place. */
  upstreams?: UpstreamOptions
  /** Off loopback, or with a public address that is, it defaults to WORKBENCH_TOKEN, or else to a new one. */
  token?: string
  limits?: Partial<Limits>
}

export interface RunningWorkbench {
  /** Where the servers listen, whatever their public addresses. */
  portalUrl: string
  apiUrl: string
  harReport?: Omit<HarReport, 'portalUrl'>
  /** Which texts `content` lacks, and which of its files are not used. */
  contentRemarks: string[]
  /** Opens the scenario or the reproduction file, if there is one; else it is `portalUrl`. */
  startUrl: string
  /** The day on which `default` was seeded. */
  seededOn: string
  token: string | undefined
  control: ControlClient
  stop: () => Promise<void>
}

/** A scenario or a reproduction file gets a sandbox of its own, so that nothing in `default` is lost. */
async function firstSandbox(
  workbench: Workbench,
  { scenario, scenarios, reproduction, har }: WorkbenchOptions,
): Promise<Sandbox | undefined> {
  if (scenarios?.length) (await import('~workbench/tools/scenarios/library')).scenarioIdsIn(scenarios)
  if (reproduction !== undefined) {
    const { importReproduction } = await import('~workbench/tools/reproduction/import')
    // The error shows when the stream is read, a moment later.
    return importReproduction(
      workbench.sandboxes,
      createReadStream(reproduction).on('error', () => {}),
    )
  }
  const { today, badge = true } = workbench.pinning
  if (scenario === undefined && har === undefined && !today && badge) return undefined
  return workbench.sandboxes.create(await originOf(workbench, { scenario }))
}

async function replayHar(
  workbench: Workbench,
  sandbox: Sandbox,
  { har, anonymise }: WorkbenchOptions,
): Promise<RunningWorkbench['harReport']> {
  if (har === undefined) return undefined
  const { importHar, harTooLarge } = await import('~workbench/tools/har/import')
  const { harBytes } = workbench.sandboxes.limits
  try {
    if (statSync(har).size > harBytes) throw harTooLarge(harBytes)
    return await importHar(workbench, sandbox, createReadStream(har), { anonymise })
  } catch (error) {
    throw new StartupError(`${har}: ${reasonOf(error)}`)
  }
}

async function fakeWithConsole(workbench: Workbench, built: boolean): Promise<FastifyInstance> {
  const fake = await buildApp(workbench)
  consoleRoutes(fake, built ? readBuiltConsole : bundleConsole)
  return fake
}

/** Starts the fake and the portal. */
export function startWorkbench(options: WorkbenchOptions = {}): Promise<RunningWorkbench> {
  return runWorkbench(options, fakeWithConsole)
}

export async function runWorkbench(
  options: WorkbenchOptions,
  buildFake: typeof fakeWithConsole,
): Promise<RunningWorkbench> {
  const { host = '127.0.0.1', port = 0, apiPort = 0, built = isInstalled() } = options
  const token =
    options.token ||
    ([host, ...publicHosts(options)].every(isLoopback)
      ? undefined
      : process.env.WORKBENCH_TOKEN?.trim() || randomBytes(24).toString('base64url'))
  const upstreams = orRefuse(() => options.upstreams && new Upstreams(options.upstreams))
  const publicUrls = publicUrlsOf(options)
  const pinned = pinning.safeParse(options)
  if (pinned.error) throw new StartupError(describeIssues(pinned.error))
  const content =
    options.content === undefined ? undefined : (await import('../content/read-content')).readContent(options.content)
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'workbench-'))
  const settings = { ...options, dataDir, token, upstreams, publicUrls, pinning: pinned.data }
  const workbench = await openWorkbench(settings).catch((error: unknown) => {
    const wayOn = ' Add --fresh to set its default sandbox aside and seed a new one, or name another --data-dir.'
    const advice = error instanceof UnknownMigrationError ? wayOn : ''
    throw new StartupError(`The data folder ${dataDir} cannot be used: ${reasonOf(error)}.${advice}`)
  })

  const servers: FastifyInstance[] = []
  const close = async (): Promise<void> => {
    await Promise.all(servers.map((server) => server.close()))
    workbench.sandboxes.close()
    if (options.dataDir === undefined) rmSync(dataDir, { recursive: true, force: true })
  }
  let closing: Promise<void> | undefined
  const stop = (): Promise<void> => (closing ??= close())

  try {
    const fake = await buildFake(workbench, built)
    servers.push(fake)
    const first = await firstSandbox(workbench, options).catch((error: unknown) => {
      throw new StartupError(reasonOf(error))
    })
    if (first) workbench.sandboxes.homeId = first.id
    const home = first ?? workbench.sandboxes.get(DEFAULT_SANDBOX)
    if (options.dialect) home.configure(validate(someSettings, { dialect: options.dialect }))
    const unknownAccount = upstreams?.accountMissingFrom(home.db)
    if (unknownAccount)
      throw new StartupError(`--upstream-account: There is no account ${unknownAccount}. The seeded id comes first.`)
    const harReport = await replayHar(workbench, home, options)
    const pageScript = pageScripts(built)
    const portal = await buildPortalServer(
      built,
      content,
      async (request) => workbenchHead(request, await pageScript('badge')),
      publicHosts(options),
    )
    servers.push(portal)
    portalHostRoutes(portal, workbench)
    recorderScriptRoute(portal, () => pageScript('recorder'))
    // The fake listens last, so that a healthy fake means that everything is up.
    workbench.ports.portal = await listen(portal, host, port, '--port')
    workbench.ports.api = await listen(fake, host, apiPort, '--api-port')

    const [portalUrl, apiUrl] = [httpUrl(host, workbench.ports.portal), httpUrl(host, workbench.ports.api)]
    const startUrl = first ? `${publicUrls.portal ?? portalUrl}${OPEN_PATH}/${first.id}` : portalUrl
    const { seededOn } = workbench.sandboxes.get(DEFAULT_SANDBOX)
    const [control, contentRemarks] = [new ControlClient(apiUrl, token), content?.remarks ?? []]
    return { portalUrl, apiUrl, startUrl, harReport, contentRemarks, seededOn, token, control, stop }
  } catch (error) {
    await stop()
    throw error
  }
}
