import { Command, Option } from 'commander'
import { addMonths, toCalendarDate } from '~db/domain/dates'
import { DIALECTS } from '~workbench/protocol/dialects'
import { isHarName } from '~workbench/protocol/har'
import { PERSONA_PASSWORD } from '~seeds/personas'
import { PROFILE_NAMES } from '~seeds/profiles'
import { harReportLines } from '../har-report'
import { publicUrlsOf } from '../servers/public-urls'
import type { WorkbenchOptions } from '../servers/start-workbench'
import { StartupError } from '../startup-error'
import { notBlank, wholeNumberUpTo } from './flag-values'
import { type UpstreamFlags, upstreamFlags, upstreamsOf } from './upstream-flags'

interface ServeFlags extends WorkbenchOptions, UpstreamFlags {
  host: string
  port: number
  config?: string
  import?: string
}

interface Served {
  lines: string[]
  stop: () => Promise<void>
}

async function servePortalAlone(path: string, { host, port, built, content: folder }: ServeFlags): Promise<Served> {
  const [{ readConfigFile }, { buildPortalServer, isInstalled }, { httpUrl, listen }] = await Promise.all([
    import('../config-file'),
    import('../servers/portal-server'),
    import('../servers/listen'),
  ])
  const config = await readConfigFile(path)
  const content =
    folder === undefined
      ? undefined
      : (await import('../content/read-content')).readContent(folder, config.brand.logoUrl)
  const portal = await buildPortalServer(built ?? isInstalled(), content)
  portal.get('/config.json', (_request, reply) => reply.header('Cache-Control', 'no-store').send(config))
  const url = httpUrl(host, await listen(portal, host, port, '--port'))
  return {
    lines: [
      `Portal    ${url}`,
      '',
      ...(content?.remarks ?? []),
      `It calls ${config.apiHost}. The fake is not running.`,
    ],
    stop: () => portal.close(),
  }
}

async function serveWorkbench(flags: ServeFlags): Promise<Served> {
  const { isInstalled } = await import('../servers/portal-server')
  const start =
    (flags.built ?? isInstalled())
      ? (await import('../servers/start-workbench')).startWorkbench
      : (await import('../live/start-live')).startLive
  const file = isHarName(flags.import ?? '') ? { har: flags.import } : { reproduction: flags.import }
  if (flags.anonymise && !file.har) throw new StartupError('--anonymise is for --import with a HAR file.')
  const upstreams = await upstreamsOf(flags)
  const { portalUrl, apiUrl, startUrl, harReport, contentRemarks, seededOn, token, control, stop } = await start({
    ...flags,
    ...file,
    upstreams,
  })
  const { portal, api } = publicUrlsOf(flags)
  const address = (own: string, outside?: string): string => (outside ? `${outside} (listening on ${own})` : own)
  const lines = [`Portal    ${address(portalUrl, portal)}`, `Console   ${address(apiUrl, api)}`]
  for (const [name, url] of Object.entries(upstreams?.hosts ?? {}))
    lines.push(`Upstream  ${name} from ${url}, ${upstreams?.writes ? 'with writes' : 'read-only'}`)
  if (startUrl !== portalUrl) lines.push(`Start at  ${startUrl}`)
  if (token) lines.push(`Token     ${token === process.env.WORKBENCH_TOKEN?.trim() ? 'as in WORKBENCH_TOKEN' : token}`)
  // Figures end with the month before the seeding, so they are behind from the next month on.
  if (addMonths(seededOn, 1) <= toCalendarDate(new Date()))
    lines.push('', `The default sandbox was seeded on ${seededOn}. For today's data, press Reset in the console.`)
  if (upstreams && token)
    lines.push('', "Whoever reaches these addresses can read the upstreams' data: the personas' password is public.")
  if (contentRemarks.length > 0) lines.push('', ...contentRemarks)
  if (harReport) lines.push('', ...harReportLines(harReport))
  const problems = flags.scenarios ? await control.operations.call('listScenarioProblems') : []
  if (problems.length > 0) lines.push('', 'These scenarios cannot be opened until they are mended:', ...problems)
  return { lines: [...lines, '', `Sign in as client@pension.example with ${PERSONA_PASSWORD}`], stop }
}

/** npm passes a signal on to the shell that it runs us in, and some shells then end without passing it further. */
function whenNpmEnds(shellId: number, exit: () => void): void {
  if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return
  setInterval(() => process.ppid !== shellId && exit(), 100).unref()
}

async function serve(flags: ServeFlags): Promise<void> {
  const parentId = process.ppid
  const { lines, stop } = await (flags.config ? servePortalAlone(flags.config, flags) : serveWorkbench(flags))
  const exit = (): void => void stop().then(() => process.exit(0))
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, exit)
  whenNpmEnds(parentId, exit)
  console.log(`\n${lines.map((line) => line && `  ${line}`).join('\n')}\n`)
}

export const serveCommand = new Command('serve')
  .description('run the portal and the fake behind it')
  .option('--port <port>', "the portal's port; 0 takes any free one", wholeNumberUpTo(65_535), 5173)
  .option('--api-port <port>', 'the port of the fake and its console', wholeNumberUpTo(65_535), 4010)
  .option('--host <address>', 'the address to listen on; off loopback a token is required', notBlank, '127.0.0.1')
  .option('--public-url <url>', 'the address by which browsers reach the portal, behind a mapping or a tunnel')
  .option('--public-api-url <url>', 'the same for the fake and its console')
  .option('--data-dir <folder>', 'where the default sandbox is kept', notBlank, '.workbench')
  .option('--fresh', 'seed the default sandbox anew, and keep the old one beside it in the data folder')
  .option('--seed <number>', 'the seed of the generated data', wholeNumberUpTo(2 ** 32 - 1), 1)
  .addOption(new Option('--profile <name>', 'how much data to generate').choices(PROFILE_NAMES).default('demo'))
  .addOption(
    new Option('--dialect <name>', 'how tidy the replies are in the sandbox that it starts in')
      .choices(DIALECTS)
      .conflicts('config'),
  )
  .addOption(new Option('--today <date>', 'the day of the data and the clock in each new sandbox').conflicts('config'))
  .option('--no-badge', "hide the workbench's badge in each new sandbox")
  .option('--built', "serve the production build instead of Vite's dev server (on when installed)")
  .option('--content <folder>', 'your texts, logo, favicon and font', notBlank)
  .option('--scenario <id>', 'start in a scenario', notBlank)
  .option('--scenarios <folders...>', 'add the scenarios in these folders')
  .addOption(
    new Option('--import <file>', 'start in a reproduction file, or in a HAR file')
      .argParser(notBlank)
      .conflicts('scenario'),
  )
  .option('--anonymise', "mask the HAR file's texts and ids on the way in")
  .addOption(
    new Option('--config <file>', 'run the portal against the hosts in this file, without the fake')
      .argParser(notBlank)
      .conflicts(['scenario', 'scenarios', 'import', 'publicUrl', 'publicApiUrl']),
  )
  .action(serve)
for (const option of upstreamFlags()) serveCommand.addOption(option)
