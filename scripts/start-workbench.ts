import type { FastifyInstance } from 'fastify'
import { buildApp } from '../fake-api/app'
import { portalHostRoutes, workbenchHead } from '../fake-api/workbench/portal-host'
import { openWorkbench, type WorkbenchSettings } from '../fake-api/workbench/workbench'
import { httpUrl, listen } from './listen'
import { buildPortalServer } from './portal-server'
import { reasonOf, StartupError } from './startup-error'

export interface WorkbenchOptions extends WorkbenchSettings {
  host: string
  port: number
  apiPort: number
  built: boolean
}

export interface RunningWorkbench {
  portalUrl: string
  apiUrl: string
  stop: () => Promise<void>
}

/** Starts the fake and the portal. */
export async function startWorkbench(options: WorkbenchOptions): Promise<RunningWorkbench> {
  const { host } = options
  const workbench = await openWorkbench(options).catch((error: unknown) => {
    throw new StartupError(`The data folder ${options.dataDir} cannot be used: ${reasonOf(error)}.`)
  })
  const servers: FastifyInstance[] = []
  const stop = async (): Promise<void> => {
    await Promise.all(servers.map((server) => server.close()))
    workbench.sandboxes.close()
  }
  try {
    const portal = await buildPortalServer(options.built, () => workbenchHead(workbench))
    const fake = await buildApp(workbench)
    servers.push(portal, fake)
    portalHostRoutes(portal, workbench)
    // The fake listens last, so that a healthy fake means that everything is up.
    workbench.ports.portal = await listen(portal, host, options.port, '--port')
    workbench.ports.api = await listen(fake, host, options.apiPort, '--api-port')
  } catch (error) {
    await stop()
    throw error
  }
  return { portalUrl: httpUrl(host, workbench.ports.portal), apiUrl: httpUrl(host, workbench.ports.api), stop }
}
