import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import * as z from 'zod'
import { type PortalConfig, portalConfig } from '~contract/config'
import { packagePath } from '~fake/package-path'
import type { SiteContent } from '../content/read-content'
import { reasonOf, StartupError } from '../startup-error'
import { contentSecurityPolicy } from './content-security-policy'

const NAME_THE_ORIGINS =
  'List every origin of download and upload links, images and videos, since browsers will block all others. Write [] if they all come from the API hosts'

/** The site's policy blocks what `storageOrigins` lacks, so here it has no default. */
export const siteConfig = portalConfig.extend({
  storageOrigins: z.array(portalConfig.shape.storageOrigins.unwrap().element, NAME_THE_ORIGINS),
})

/** Returns the folder's full path. An earlier build's assets stay, since open tabs may still ask for them. */
export function writeSite(config: PortalConfig, out: string, listen: string, content?: SiteContent): string {
  const build = packagePath('dist/portal')
  if (!existsSync(build)) throw new StartupError("There is no production build. Run 'npm run build' first.")
  const folder = resolve(out)
  if (/["$\p{Cc}]/u.test(folder))
    throw new StartupError(`nginx cannot serve a folder with " or $ in its path: ${folder}`)
  const root = join(folder, 'html')
  const values: Record<string, string> = {
    listen,
    root: root.replaceAll('\\', '/'),
    contentSecurityPolicy: contentSecurityPolicy(config),
  }
  const server = readFileSync(packagePath('deploy/site.conf.template'), 'utf8').replace(
    /\{\{(\w+)\}\}/g,
    (placeholder, name: string) => values[name] ?? placeholder,
  )
  try {
    // The assets go first, so that a running nginx never serves a page whose scripts are still to come.
    cpSync(join(build, 'assets'), join(root, 'assets'), { recursive: true })
    for (const [path, bytes] of content?.assets ?? []) writeFileSync(join(root, path), bytes)
    const page = readFileSync(join(build, 'index.html'), 'utf8')
    writeFileSync(join(root, 'index.html'), content?.dress(page) ?? page)
    cpSync(packagePath('dist/source-maps'), join(folder, 'source-maps'), { recursive: true })
    cpSync(packagePath('deploy/nginx.conf'), join(folder, 'nginx.conf'))
    writeFileSync(join(root, 'config.json'), `${JSON.stringify(config, null, 2)}\n`)
    writeFileSync(join(folder, 'site.conf'), server)
  } catch (error) {
    throw new StartupError(`The site cannot be written to ${folder}: ${reasonOf(error)}`)
  }
  return folder
}
