import { spawnSync } from 'node:child_process'
import { existsSync, realpathSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify'
import { lookup } from 'mime-types'
import { packagePath } from '~fake/package-path'
import type { SiteContent } from '../content/read-content'
import { StartupError } from '../startup-error'

type PageSource = (url: string) => Promise<string>

/** An installed package has the build, but not the sources. */
export const isInstalled = (): boolean => !existsSync(packagePath('vite.config.ts'))

function makeBuild(): void {
  console.log('Making the production build.')
  const { status } = spawnSync('npm run --silent build', { cwd: packagePath(''), stdio: 'inherit', shell: true })
  if (status !== 0) throw new StartupError('The production build failed, so there is nothing to serve.')
}

async function serveBuild(app: FastifyInstance): Promise<PageSource> {
  const root = packagePath('dist/portal')
  if (!existsSync(root)) makeBuild()
  await app.register(import('@fastify/static'), {
    root: `${root}/assets`,
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  })
  return () => readFile(`${root}/index.html`, 'utf8')
}

async function serveSource(app: FastifyInstance, allowedHosts: string[]): Promise<PageSource> {
  const { createServer } = await import('vite')
  const vite = await createServer({
    configFile: packagePath('vite.config.ts'),
    appType: 'custom',
    logLevel: 'warn',
    server: {
      middlewareMode: true,
      allowedHosts,
      hmr: { server: app.server },
      // By default Vite would serve the whole checkout, with the data folder in it.
      fs: { allow: [packagePath('client'), realpathSync(packagePath('node_modules'))] },
    },
  })
  app.addHook('onRequest', (request, reply, done) =>
    request.is404 ? vite.middlewares(request.raw, reply.raw, done) : done(),
  )
  app.addHook('preClose', () => vite.close())
  return async (url) => vite.transformIndexHtml(url, await readFile(packagePath('client/index.html'), 'utf8'))
}

/** Serves the portal for every path that has no route. The caller adds `/config.json`. */
export async function buildPortalServer(
  built: boolean,
  content?: SiteContent,
  extraHead?: (request: FastifyRequest) => Promise<string>,
  publicHosts: string[] = [],
): Promise<FastifyInstance> {
  const app = Fastify({ logger: { level: 'error' }, forceCloseConnections: true })
  const page = await (built ? serveBuild(app) : serveSource(app, publicHosts))
  for (const [path, bytes] of content?.assets ?? [])
    app.get(path, (_request, reply) => reply.type(lookup(path) || 'application/octet-stream').send(bytes))
  app.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || request.url.startsWith('/assets/'))
      return reply.code(404).send({ message: 'Not found' })
    const head = (await extraHead?.(request)) ?? ''
    const html = (await page(request.url)).replace('</title>', () => `</title>${head}`)
    return reply
      .header('Cache-Control', 'no-cache')
      .type('text/html')
      .send(content?.dress(html) ?? html)
  })
  return app
}
