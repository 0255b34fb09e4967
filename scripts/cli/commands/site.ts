import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Command, InvalidArgumentError } from 'commander'

interface SiteFlags {
  config: string
  content?: string
  out: string
  listen: string
}

function listenAddress(text: string): string {
  const port = Number(/^(?:(?:[\w.-]+|\[[\da-f:]+\]):)?(\d+)$/i.exec(text.trim())?.[1])
  if (!(port >= 1 && port <= 65_535)) throw new InvalidArgumentError('Expected a port, or an address and a port.')
  return text.trim()
}

async function site({ config: path, content: contentFolder, out, listen }: SiteFlags): Promise<void> {
  const [{ readConfigFile }, { builtInTextsRemark, readContent }, { siteConfig, writeSite }] = await Promise.all([
    import('../config-file'),
    import('../content/read-content'),
    import('../site/write-site'),
  ])
  const config = await readConfigFile(path, siteConfig)
  const { logoUrl } = config.brand
  const content = contentFolder === undefined ? undefined : readContent(contentFolder, logoUrl)
  const folder = writeSite(config, out, listen, content)
  // Not a refusal, since the file may be put there afterwards.
  if (logoUrl?.startsWith('/') && !content?.hasLogo && !existsSync(join(folder, 'html', logoUrl)))
    console.warn(`The logo ${logoUrl} of brand.logoUrl is missing. Put it in the content folder.`)
  for (const remark of content?.remarks ?? builtInTextsRemark()) console.log(remark)
  console.log(`The site is ready. Serve it on ${listen} with:\n\n  nginx -p "${folder}" -c nginx.conf\n`)
}

export const siteCommand = new Command('site')
  .description('write the production build, its config.json and an nginx configuration to a folder')
  .requiredOption('--config <file>', "the portal's config.json")
  .requiredOption('--out <folder>', 'where to write the site')
  .option('--content <folder>', 'your texts, logo, favicon and font')
  .option('--listen <address>', 'where nginx listens', listenAddress, '127.0.0.1:8080')
  .action(site)
