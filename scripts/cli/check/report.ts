import { type Finding, OUTCOMES, VERDICTS } from './finding'

const REFUSAL_ADVICE =
  'A refused call was not compared. Try a user with more rights, or name an account with more widgets in --account.'

/** A refusal says nothing about a shape, but a run in which nothing worked has shown nothing. */
export function hasPassed(findings: Finding[]): boolean {
  const verdicts = new Set(findings.map(({ verdict }) => verdict))
  return !verdicts.has('fails') && (verdicts.has('works') || verdicts.has('works, with gaps'))
}

export function formatReport(findings: Finding[]): string {
  const nameWidth = Math.max(...findings.map(({ endpoint }) => endpoint.length))
  const linesOf = ({ outcome, endpoint, method, path, details }: Finding): string[] => [
    `${outcome.padEnd(10)} ${endpoint.padEnd(nameWidth)}  ${method} ${path}`,
    ...details.map((detail) => `${' '.repeat(13)}${detail}`),
  ]
  const sorted = findings.toSorted((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome))
  const groups = VERDICTS.map((verdict) => ({
    verdict,
    members: sorted.filter((finding) => finding.verdict === verdict),
  })).filter(({ members }) => members.length > 0)
  const lines = groups.flatMap(({ verdict, members }) => [`== ${verdict} ==`, ...members.flatMap(linesOf), ''])
  const totals = groups.map(({ verdict, members }) => `${verdict}: ${members.length}`)
  const advice = findings.some(({ outcome }) => outcome === 'refused') ? [REFUSAL_ADVICE] : []
  return [...lines, `${findings.length} reading calls (${totals.join('; ')})`, ...advice].join('\n')
}
