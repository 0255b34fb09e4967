import { peerRequire } from './peers'

export const PAGE_SIZE = 25
const CONNECTIONS = 10
/** V8 is still compiling for the first thousand calls or so. */
const WARM_UP_SECONDS = 4
const SECONDS = 5

export interface Load {
  /** Each connection goes round these. */
  urls: string[]
  init?: { method: string; headers: Record<string, string>; body: string }
}

type Autocannon = (options: object) => Promise<{ duration: number; errors: number; non2xx: number; '2xx': number }>

/** A fast refusal or an empty page must not pass for speed. */
async function requireFullPages({ urls, init }: Load): Promise<void> {
  for (const url of [urls[0], urls.at(-1)]) {
    const reply = (await (await fetch(url ?? '', init)).json()) as unknown[] | { documents?: unknown[] }
    const rows = Array.isArray(reply) ? reply : reply.documents
    if (rows?.length !== PAGE_SIZE) throw new Error(`${url} did not answer with ${PAGE_SIZE} rows`)
  }
}

export async function repliesPerSecond(load: Load): Promise<number> {
  await requireFullPages(load)
  const autocannon = peerRequire()('autocannon') as Autocannon
  const { origin } = new URL(load.urls[0] ?? '')
  let sent = 0
  // One counter for all connections, so that they do not ask for the same page at the same moment.
  const setupRequest = (request: object): object => ({
    ...request,
    path: load.urls[sent++ % load.urls.length]?.slice(origin.length),
  })
  const options = { url: origin, connections: CONNECTIONS, requests: [{ ...load.init, setupRequest }] }
  await autocannon({ ...options, duration: WARM_UP_SECONDS })
  const result = await autocannon({ ...options, duration: SECONDS })
  if (result.errors + result.non2xx > 0) throw new Error(`${result.errors + result.non2xx} calls to ${origin} failed`)
  return result['2xx'] / result.duration
}
