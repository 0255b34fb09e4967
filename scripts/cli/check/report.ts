import { type Finding, OUTCOMES } from './finding'

const REFUSAL_ADVICE =
  'A refused call was not compared. Try a user with more rights, or name an account with more widgets in --account.'

/** A refusal says nothing about a shape, but a run in which nothing matched has shown nothing. */
export function hasPassed(findings: Finding[]): boolean {
  const outcomes = new Set(findings.map(({ outcome }) => outcome))
  return outcomes.has('matches') && !outcomes.has('differs') && !outcomes.has('missing') && !outcomes.has('failed')
}

export function formatReport(findings: Finding[]): string {
  const nameWidth = Math.max(...findings.map(({ endpoint }) => endpoint.length))
  const groups = OUTCOMES.map((outcome) => ({
    outcome,
    members: findings.filter((finding) => finding.outcome === outcome),
  })).filter(({ members }) => members.length > 0)
  const lines = groups
    .flatMap(({ members }) => members)
    .flatMap(({ outcome, endpoint, method, path, details }) => [
      `${outcome.padEnd(10)} ${endpoint.padEnd(nameWidth)}  ${method} ${path}`,
      ...details.map((detail) => `${' '.repeat(13)}${detail}`),
    ])
  const totals = groups.map(({ outcome, members }) => `${outcome}: ${members.length}`)
  const advice = findings.some(({ outcome }) => outcome === 'refused') ? [REFUSAL_ADVICE] : []
  return [...lines, '', `${findings.length} reading calls (${totals.join(', ')})`, ...advice].join('\n')
}
