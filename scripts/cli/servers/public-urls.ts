import type { PublicUrls } from '~fake/world/addresses'
import { StartupError } from '../startup-error'

export interface PublicAddresses {
  /** The address by which browsers reach the portal, behind a port mapping or a tunnel. */
  publicUrl?: string
  /** The same for the fake and its console. */
  publicApiUrl?: string
}

function originOf(given: string | undefined, flag: string): string | undefined {
  if (given === undefined) return undefined
  const url = URL.canParse(given.trim()) ? new URL(given.trim()) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
    throw new StartupError(`${flag}: Expected an address such as https://portal.example:8443, with no path after it.`)
  return url.origin
}

export function publicUrlsOf({ publicUrl, publicApiUrl }: PublicAddresses): PublicUrls {
  const urls = { portal: originOf(publicUrl, '--public-url'), api: originOf(publicApiUrl, '--public-api-url') }
  if (urls.portal && urls.portal === urls.api)
    throw new StartupError('--public-url and --public-api-url must differ: the portal and the fake are two servers.')
  return urls
}

export function publicHosts(addresses: PublicAddresses): string[] {
  return Object.values(publicUrlsOf(addresses)).flatMap((url) => (url ? new URL(url).hostname : []))
}
