/** The same page on the host that replaces this one, if the configuration names one. A key may include the port. */
export function replacementAddress(hostRedirects: Record<string, string>, address: string): string | undefined {
  const { host, hostname, origin, pathname, search, hash } = new URL(address)
  const target = Object.entries(hostRedirects).find(([old]) => [host, hostname].includes(old.trim().toLowerCase()))?.[1]
  return target && new URL(target).origin !== origin ? target + pathname + search + hash : undefined
}
