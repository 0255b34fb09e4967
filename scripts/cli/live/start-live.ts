import { createServer } from 'node:http'
import { relative } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { FastifyInstance } from 'fastify'
import { normalizePath, type ViteDevServer } from 'vite'
import { packagePath } from '~fake/package-path'
import { CONSOLE_ASSETS } from '~workbench/protocol/console-paths'
import type { Workbench } from '~workbench/sandboxes/workbench'
import { publicHosts } from '../servers/public-urls'
import type { RunningWorkbench, WorkbenchOptions } from '../servers/start-workbench'
import { reasonOf, StartupError } from '../startup-error'
import { FakeCode } from './fake-code'
import { startSourceServer } from './source-server'

/** An editor's save can be several writes, and a rename in the editor several files. */
const SETTLE_MS = 50
/** What the seeded data is made from, also where another thread makes it. */
const SEED_SOURCE = /^(seeds|db)\/.*(?<!\.test)\.(ts|sql|json)$/
/** Classes whose objects outlive a reload, and so keep the code that they were made with. */
const HOLDS_STATE = /^fake-api\/(world\/(world|clock|blobs)\.ts|workbench\/sandboxes\/)/

async function buildFake(code: FakeCode, vite: ViteDevServer, workbench: Workbench): Promise<FastifyInstance> {
  const { buildApp } = await code.load<typeof import('~fake/app')>('fake-api/app.ts')
  const { consolePages, consolePage } = await code.load<typeof import('~workbench/control/console-routes')>(
    'fake-api/workbench/control/console-routes.ts',
  )
  const app = await buildApp(workbench)
  // Vite puts its base before each address.
  const page = consolePage('', '<script type="module" src="/main.tsx"></script>')
  consolePages(app, () => vite.transformIndexHtml('/', page))
  app.get(`${CONSOLE_ASSETS}/*`, (request, reply) =>
    vite.middlewares(request.raw, reply.raw, () => reply.callNotFound()),
  )
  return app
}

/** On each save, builds the fake anew around the same sandboxes, and hands it the listening server's next requests. */
function followSaves(
  code: FakeCode,
  vite: ViteDevServer,
  listening: FastifyInstance,
  rebuild: () => Promise<FastifyInstance>,
): void {
  const saved = new Set<string>()
  let reloads = Promise.resolve()
  let timer: NodeJS.Timeout | undefined
  let problem: string | undefined

  // Vite would keep an error that finds no page open, and show it to the next one however late that comes.
  const showProblem = (): void => {
    if (problem && vite.ws.clients.size > 0) vite.ws.send({ type: 'error', err: { message: problem, stack: '' } })
  }
  vite.ws.on('connection', showProblem)

  async function reload(): Promise<void> {
    const paths = [...saved].map((file) => ({
      runsHere: code.forget(file),
      path: normalizePath(relative(packagePath(''), file)),
    }))
    saved.clear()
    const changed = paths
      .filter(({ runsHere, path }) => runsHere || problem || SEED_SOURCE.test(path))
      .map(({ path }) => path)
    if (changed.length === 0) return
    try {
      const app = await rebuild()
      listening.server
        .removeAllListeners('request')
        .on('request', (request, response) => app.routing(request, response))
      console.log(`Reloaded the fake: ${changed.join(', ')}`)
      if (changed.some((path) => HOLDS_STATE.test(path)))
        console.log('Open sandboxes keep their old code until a restart.')
      // An update takes the error off the console's page.
      if (problem) vite.ws.send({ type: 'update', updates: [] })
      problem = undefined
    } catch (error) {
      problem = `The fake goes on with its last working code. ${stripVTControlCharacters(reasonOf(error))}`
      console.error(problem)
      showProblem()
    }
  }

  vite.watcher.on('all', (event, file) => {
    if (event !== 'change' && !problem) return
    saved.add(file)
    clearTimeout(timer)
    timer = setTimeout(() => void (reloads = reloads.then(reload)), SETTLE_MS).unref()
  })
}

/** The workbench from its sources, where a saved change takes effect by itself. */
export async function startLive(options: WorkbenchOptions): Promise<RunningWorkbench> {
  // Vite wants the server for its sockets before the fake, which it loads, has made one.
  const sockets = createServer()
  const vite = await startSourceServer(sockets, publicHosts(options))
  const code = new FakeCode(vite)
  const checkSchema = async (): Promise<void> => {
    const problem = await code.missingMigration()
    if (problem) throw new StartupError(problem)
  }

  async function liveFake(workbench: Workbench): Promise<FastifyInstance> {
    const first = await buildFake(code, vite, workbench)
    first.server.on('upgrade', (...upgrade) => sockets.emit('upgrade', ...upgrade))
    first.addHook('preClose', () => vite.close())
    followSaves(code, vite, first, async () => {
      await checkSchema()
      // Loaded now, so that a mistake in a seed shows at its save rather than at the next Reset.
      await code.load('seeds/index.ts')
      const app = await buildFake(code, vite, workbench)
      await app.ready()
      try {
        workbench.sandboxes.followSources()
      } catch (cause) {
        throw new Error(`The open sandboxes' data cannot be used: ${reasonOf(cause)}. Restart the workbench.`, {
          cause,
        })
      }
      return app
    })
    return first
  }

  try {
    await checkSchema()
    const { runWorkbench } = await code.load<typeof import('../servers/start-workbench')>(
      'scripts/cli/servers/start-workbench.ts',
    )
    return await runWorkbench(options, liveFake)
  } catch (error) {
    await vite.close()
    // The loaded code has its own copy of the class.
    throw error instanceof Error && error.name === 'StartupError' ? new StartupError(error.message) : error
  }
}
