import { endpoints } from '~contract'
import { PORTAL_PAGES } from '~workbench/tools/page-states/pages'
import { WRITES } from '../rules/saves'
import type { Finding } from './findings'
import type { Memory } from './memory'

export interface Report {
  seed: number
  steps: number
  seconds: number
  pages: string[]
  /** The contract's, and those of the user pool and storage. */
  endpoints: string[]
  neverReached: Record<'pages' | 'reads' | 'writes', string[]>
  findings: Finding[]
  /** They did not replay, or the run was stopped first. */
  unconfirmed: Finding[]
}

export function reportOf(run: Pick<Report, 'seed' | 'steps' | 'seconds'>, memory: Memory, all: Finding[]): Report {
  const paths = PORTAL_PAGES.map(({ path }) => path).sort()
  const uncalled = endpoints
    .map(({ name }) => name)
    .filter((name) => !memory.endpoints.has(name))
    .sort()
  const findings = all.filter(({ status }) => status === 'confirmed' || status === 'shrunk')
  return {
    ...run,
    pages: paths.filter((path) => memory.pages.has(path)),
    endpoints: [...memory.endpoints].sort(),
    neverReached: {
      pages: paths.filter((path) => !memory.pages.has(path)),
      reads: uncalled.filter((name) => !WRITES.includes(name)),
      writes: uncalled.filter((name) => WRITES.includes(name)),
    },
    findings,
    unconfirmed: all.filter((finding) => !findings.includes(finding)),
  }
}

export function progressLine({ seconds, steps, pages, endpoints: calls, neverReached, findings }: Report): string {
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
  const writes = `${WRITES.length - neverReached.writes.length} of ${WRITES.length} writes`
  return `${time}  ${steps} steps, ${pages.length} of ${PORTAL_PAGES.length} pages, ${calls.length} kinds of call, ${writes}, ${findings.length} found`
}

export function findingLine({ status, rule, message, scenario, steps }: Finding): string {
  const state = { seen: 'Seen', 'not replayed': 'Did not replay', confirmed: 'Confirmed', shrunk: 'Shrunk' }[status]
  return `${state}: ${rule}: ${message} (${scenario}, ${steps} ${steps === 1 ? 'step' : 'steps'})`
}

export function summaryLines(report: Report): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : []
  return [
    ...Object.entries(report.neverReached).flatMap(([kind, names]) =>
      section(`The ${kind} that it never reached:`, names.length > 0 ? [names.join(', ')] : []),
    ),
    ...section('Not confirmed:', report.unconfirmed.map(findingLine)),
    ...section('Findings:', report.findings.map(findingLine)),
    '',
    progressLine(report),
  ]
}
