import { randomBytes } from 'node:crypto'
import { createReadStream, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { FastifyInstance } from 'fastify'
import { buildApp } from '../../../fake-api/app'
import { someSettings } from '../../../fake-api/workbench/control/settings'
import type { Dialect } from '../../../fake-api/workbench/dialects/schema'
import { OPEN_PATH } from '../../../fake-api/world/addresses'
import { consoleRoutes } from '../../../fake-api/workbench/control/console-routes'
import { ControlClient } from '../../../fake-api/workbench/control/client'
import { DEFAULT_SANDBOX } from '../../../fake-api/workbench/control/schemas'
import { isLoopback } from '../../../fake-api/workbench/control/guard'
import type { Limits } from '../../../fake-api/workbench/sandboxes/limits'
import { portalHostRoutes, workbenchHead } from '../../../fake-api/workbench/portal/portal-host'
import type { Sandbox } from '../../../fake-api/workbench/sandboxes/sandbox'
import { openWorkbench, originOf, type Workbench } from '../../../fake-api/workbench/workbench'
import { validate } from '../../../fake-api/world/errors'
import type { Profile } from '../../../seeds/profiles'
import { bundleBadge, bundleConsole, readBuiltBadge, readBuiltConsole } from './console-files'
import { httpUrl, listen } from './listen'
import { buildPortalServer, isInstalled } from './portal-server'
import { reasonOf, StartupError } from '../startup-error'

export interface WorkbenchOptions {
  /** 127.0.0.1 by default. Any other than loopback requires a token. */
  host?: string
  /** Any free port by default. */
  port?: number
  apiPort?: number
  /** By default a temporary folder, which `stop` removes. */
  dataDir?: string
  seed?: number
  profile?: Profile
  /** Of the sandbox that it starts in. */
  dialect?: Dialect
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
  /** Off loopback it defaults to WORKBENCH_TOKEN, or else to a new one. */
  token?: string
  limits?: Partial<Limits>
}

export interface RunningWorkbench {
  portalUrl: string
  apiUrl: string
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
  { scenario, scenarios, reproduction }: WorkbenchOptions,
): Promise<Sandbox | undefined> {
  if (scenarios?.length) (await import('../../../fake-api/workbench/scenarios/library')).scenarioIdsIn(scenarios)
  if (reproduction !== undefined) {
    const { importReproduction } = await import('../../../fake-api/workbench/reproduction/import')
    // The error shows when the stream is read, a moment later.
    return importReproduction(
      workbench.sandboxes,
      createReadStream(reproduction).on('error', () => {}),
    )
  }
  return scenario === undefined ? undefined : workbench.sandboxes.create(await originOf(workbench, { scenario }))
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
  const {
    host = '127.0.0.1',
    port = 0,
    apiPort = 0,
    seed = 1,
    profile = 'demo',
    built = isInstalled(),
    scenarios,
    limits,
  } = options
  const token =
    options.token ||
    (isLoopback(host) ? undefined : process.env.WORKBENCH_TOKEN?.trim() || randomBytes(24).toString('base64url'))
  const content =
    options.content === undefined ? undefined : (await import('../content/read-content')).readContent(options.content)
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), 'workbench-'))
  const workbench = await openWorkbench({ dataDir, profile, seed, scenarios, token, limits }).catch(
    (error: unknown) => {
      throw new StartupError(`The data folder ${dataDir} cannot be used: ${reasonOf(error)}.`)
    },
  )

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
    let badge: string | undefined
    const portal = await buildPortalServer(built, content, async (request) =>
      workbenchHead(request, (badge ??= await (built ? readBuiltBadge() : bundleBadge()))),
    )
    servers.push(portal)
    portalHostRoutes(portal, workbench)
    // The fake listens last, so that a healthy fake means that everything is up.
    workbench.ports.portal = await listen(portal, host, port, '--port')
    workbench.ports.api = await listen(fake, host, apiPort, '--api-port')

    const [portalUrl, apiUrl] = [httpUrl(host, workbench.ports.portal), httpUrl(host, workbench.ports.api)]
    const startUrl = first ? `${portalUrl}${OPEN_PATH}/${first.id}` : portalUrl
    const { seededOn } = workbench.sandboxes.get(DEFAULT_SANDBOX)
    return { portalUrl, apiUrl, startUrl, seededOn, token, control: new ControlClient(apiUrl, token), stop }
  } catch (error) {
    await stop()
    throw error
  }
}
