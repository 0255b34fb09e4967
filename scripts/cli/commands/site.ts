import { Command, InvalidArgumentError } from 'commander'

interface SiteFlags {
  config: string
  out: string
  listen: string
}

function listenAddress(text: string): string {
  const port = Number(/^(?:(?:[\w.-]+|\[[\da-f:]+\]):)?(\d+)$/i.exec(text.trim())?.[1])
  if (!(port >= 1 && port <= 65_535)) throw new InvalidArgumentError('Expected a port, or an address and a port.')
  return text.trim()
}

async function site({ config, out, listen }: SiteFlags): Promise<void> {
  const [{ readConfigFile }, { writeSite }] = await Promise.all([
    import('../config-file'),
    import('../site/write-site'),
  ])
  const folder = writeSite(await readConfigFile(config), out, listen)
  console.log(`The site is ready. Serve it on ${listen} with:\n\n  nginx -p "${folder}" -c nginx.conf\n`)
}

export const siteCommand = new Command('site')
  .description('write the production build, its config.json and an nginx configuration to a folder')
  .requiredOption('--config <file>', "the portal's config.json")
  .requiredOption('--out <folder>', 'where to write the site')
  .option('--listen <address>', 'where nginx listens', listenAddress, '127.0.0.1:8080')
  .action(site)
