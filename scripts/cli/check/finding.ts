import type { PortalConfig } from '~contract/config'
import type { Endpoint, Service } from '~contract/endpoint'

/** What happened to a call. */
export type Outcome = 'matches' | 'differs' | 'missing' | 'failed' | 'refused' | 'unconfirmed' | 'not tried'

/** What that means for the pages that make it, in a report's order. The first three are about a file, not a host. */
export const VERDICTS = [
  'would break',
  'would have gaps',
  'agrees on paper',
  'works',
  'works, with gaps',
  'fails, but is turned off',
  'fails',
  'not known',
] as const
export type Verdict = (typeof VERDICTS)[number]

export interface Judgement {
  outcome: Outcome
  verdict: Verdict
  /** The fields that differ, or the reason for the outcome. */
  details: string[]
  /** What a baseline has to accept, in words that do not change with the data. */
  gaps: string[]
}

export interface Call {
  endpoint: string
  service: Service
  method: string
  path: string
}

/** With `extension`, it is the guessed use of the endpoint, which is judged apart from its plain use. */
export function callOf({ name, service, method, path }: Endpoint, config?: PortalConfig, extension?: string): Call {
  return {
    endpoint: extension ? `${name} (${extension})` : name,
    service,
    method,
    path: config?.pathOverrides[name] ?? path,
  }
}

export interface Finding extends Call, Judgement {}

/** The end of a gap about a field that only some rows lack. */
export const IN_SOME = ' in some'

export const judged = (outcome: Outcome, verdict: Verdict, ...details: string[]): Judgement => ({
  outcome,
  verdict,
  details,
  gaps: outcome === 'matches' ? [] : [outcome],
})

export const working = (...notes: string[]): Judgement => judged('matches', 'works', ...notes)
export const notTried = (reason: string): Judgement => judged('not tried', 'not known', reason)
export const failing = (outcome: Outcome, ...details: string[]): Judgement => judged(outcome, 'fails', ...details)

export const withGaps = (gaps: string[], details = gaps): Judgement =>
  gaps.length > 0 ? { outcome: 'differs', verdict: 'works, with gaps', details, gaps } : working()

export const isFailure = ({ verdict }: Judgement): boolean => verdict === 'fails' || verdict === 'would break'

/** Whether the call, or what a file says of it, was found good enough for the portal. */
export const isShown = ({ verdict }: Judgement): boolean =>
  ['works', 'works, with gaps', 'agrees on paper', 'would have gaps'].includes(verdict)

const BEST_FIRST: Verdict[] = ['works', 'works, with gaps', 'not known', 'fails, but is turned off', 'fails']

/** Two judgements of one call. The worse decides, and no gap is lost. */
export function combined(first: Judgement | undefined, second: Judgement): Judgement {
  if (!first || first.outcome === 'not tried') return second
  // A list that was empty in one reply may have had rows in the other.
  if (first.verdict === 'works' && second.verdict === 'works')
    return working(...first.details.filter((note) => second.details.includes(note)))
  const isWorse = BEST_FIRST.indexOf(second.verdict) > BEST_FIRST.indexOf(first.verdict)
  if (!isWorse && second.gaps.every((gap) => first.gaps.includes(gap))) return first
  const [worse, better] = isWorse ? [second, first] : [first, second]
  const gaps = [...new Set([...first.gaps, ...second.gaps])]
  return { outcome: worse.outcome, verdict: worse.verdict, gaps, details: [...worse.details, ...better.details] }
}

const LONGEST_LINE = 600

/** Text from a host or a file may hold codes that a terminal would act on. */
export const oneLine = (text: string): string => text.replace(/\p{Cc}/gu, ' ').slice(0, LONGEST_LINE)

/** A host's message may also repeat a credential. */
export function printable(finding: Finding, secrets: Record<string, string | undefined> = {}): Finding {
  const clean = (text: string): string =>
    oneLine(
      Object.entries(secrets).reduce(
        (rest, [name, secret]) => (secret ? rest.replaceAll(secret, `<${name}>`) : rest),
        text,
      ),
    )
  return { ...finding, details: finding.details.map(clean), gaps: finding.gaps.map(clean) }
}
