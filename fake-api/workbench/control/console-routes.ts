import type { FastifyInstance, FastifyReply } from 'fastify'
import { lookup } from 'mime-types'
import { CONSOLE_ASSETS, CONSOLE_PATHS } from '~workbench/protocol/console-paths'
import { found, notFound } from '~fake/world/errors'

export type ConsoleFiles = Map<string, Uint8Array>

export const consolePage = (assets: string, head: string): string => `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Workbench</title>
<link rel="icon" href="${assets}/favicon.svg">
${head}
<div id="root"></div>
<noscript>The console needs JavaScript.</noscript>`

const BUNDLE_TAGS = `<link rel="stylesheet" href="${CONSOLE_ASSETS}/main.css">
<script type="module" src="${CONSOLE_ASSETS}/main.js"></script>`

export function consolePages(app: FastifyInstance, page: () => string | Promise<string>): void {
  const sendPage = async (reply: FastifyReply): Promise<FastifyReply> =>
    reply
      // In another origin's frame, its buttons could be pressed by a trick.
      .header('Content-Security-Policy', "frame-ancestors 'none'")
      .type('text/html')
      .send(await page())
  for (const path of Object.values(CONSOLE_PATHS)) app.get(path, (_request, reply) => sendPage(reply))
  app.setNotFoundHandler(({ method, url, headers }, reply) => {
    if (method === 'GET' && headers.accept?.includes('text/html')) return sendPage(reply.code(404))
    throw notFound(`Route ${method} ${url.split('?')[0]}`)
  })
}

/** The files are loaded at the first visit, to keep them off the start. */
export function consoleRoutes(app: FastifyInstance, load: () => Promise<ConsoleFiles>): void {
  let files: Promise<ConsoleFiles> | undefined
  // A failed build is not kept, so that mending the source is enough.
  const forget = (error: unknown): never => {
    files = undefined
    throw error
  }
  consolePages(app, () => consolePage(CONSOLE_ASSETS, BUNDLE_TAGS))
  app.get<{ Params: { name: string } }>(`${CONSOLE_ASSETS}/:name`, async ({ params: { name } }, reply) => {
    const file = found((await (files ??= load().catch(forget))).get(name), name)
    return reply
      .header('Cache-Control', 'no-cache')
      .type(lookup(name) || 'application/octet-stream')
      .send(file)
  })
}
