import { endpoints } from '~contract'
import { PORTAL_PAGES } from '~workbench/tools/page-states/pages'
import { MESSAGES } from '~workbench/tools/scenarios/catalogue'

/** What a browser came across. */
export interface Met {
  endpoints: string[]
  paths: string[]
  messages: string[]
}

export type Coverage = Record<'endpoints' | 'pages' | 'messages', { met: string[]; missed: string[] }>

const parameterCount = (path: string): number => (path === '*' ? Infinity : path.split(':').length)

/** As in the router, a page with fewer parameters goes first. */
const PAGES = PORTAL_PAGES.map(({ path }) => path)
  .sort((a, b) => parameterCount(a) - parameterCount(b))
  .map((path) => {
    const source = path === '*' ? '.*' : path.replace(/\/:\w+(\??)/g, '(/[^/]+)$1')
    return { path, form: new RegExp(`^${source}/?$`, 'i') }
  })

/** The entry of the path table that an address belongs to. */
export function pageAt(address: string): string | undefined {
  const isPortals = address.startsWith('/') && !/^\/(__workbench|s)\//.test(address)
  return isPortals ? PAGES.find(({ form }) => form.test(address.replace(/\?.*/, '')))?.path : undefined
}

export function coverageOf(runs: Met[]): Coverage {
  const split = (all: string[], seen: (string | undefined)[]): Coverage['pages'] => {
    const met = new Set(seen)
    return { met: all.filter((name) => met.has(name)), missed: all.filter((name) => !met.has(name)) }
  }
  return {
    endpoints: split(
      endpoints.map(({ name }) => name).sort(),
      runs.flatMap((run) => run.endpoints),
    ),
    pages: split(
      PAGES.map(({ path }) => path).sort(),
      runs.flatMap((run) => run.paths.map(pageAt)),
    ),
    messages: split(
      MESSAGES,
      runs.flatMap((run) => run.messages),
    ),
  }
}

export function coverageLines(coverage: Coverage): string[] {
  return Object.entries(coverage).flatMap(([kind, { met, missed }]) => [
    '',
    `Met ${met.length} of ${met.length + missed.length} ${kind}${missed.length > 0 ? '. Never met:' : '.'}`,
    ...(kind === 'messages' ? missed : [missed.join(', ')]).filter(Boolean).map((line) => `  ${line}`),
  ])
}
