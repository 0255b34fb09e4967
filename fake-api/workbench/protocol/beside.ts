// A browser holds one sign-in for each sandbox and origin. Every name under `localhost` is this machine, and an origin
// of its own, so a persona who opens there leaves the other tabs alone.

export function canOpenBeside(portalUrl: string): boolean {
  const { protocol, hostname } = new URL(portalUrl)
  return protocol === 'http:' && ['localhost', '127.0.0.1'].includes(hostname)
}

export function besideUrl(address: string, name: string): string {
  const url = new URL(address)
  url.hostname = `${name.replace(/@.*/, '').replace(/\W/g, '-')}.localhost`
  return url.href
}

/** For a page whose calls hang. A browser has six connections to the fake for each site, and other tabs would get none. */
export function onOwnSite({ id, portalUrl }: { id: string; portalUrl: string }): string {
  return canOpenBeside(portalUrl) ? besideUrl(portalUrl, `loading-${id.slice(0, 7)}`) : portalUrl
}
