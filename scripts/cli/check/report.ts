import { type Baseline, countMended, objectionsTo } from './baseline'
import { type Finding, isShown, VERDICTS } from './finding'

export interface Run {
  findings: Finding[]
  /** Advice and other news, by heading. */
  sections: Record<string, string[]>
  /** What the journeys made or changed, and could not undo. */
  leftovers: string[]
  wasInterrupted?: boolean
}

const INDENT = ' '.repeat(14)
const REFUSAL_ADVICE =
  'A refused call was not compared. Try a user with more rights, or name an account with more widgets in --account.'

const counted = (count: number, what: string): string => `${count} ${what}${count === 1 ? '' : 's'}`

/** What fails a run, whatever its calls and its baseline say. */
export function problemsOf({ findings, leftovers, wasInterrupted }: Run): string[] {
  return [
    ...(findings.some(isShown) ? [] : ['No call was shown to work']),
    ...(wasInterrupted ? ['The run was interrupted'] : []),
    ...leftovers.map((leftover) => `Left behind: ${leftover}`),
  ]
}

export function hasPassed(run: Run, baseline?: Baseline): boolean {
  return problemsOf(run).length === 0 && run.findings.every((finding) => objectionsTo(finding, baseline).length === 0)
}

/** Calls that were skipped for one reason share their lines. */
function skippedLines(skipped: Finding[]): string[] {
  return [...new Set(skipped.map(({ details }) => details[0]))].flatMap((reason) => {
    const names = skipped.filter(({ details }) => details[0] === reason).map(({ endpoint }) => endpoint)
    const lines = names.join(', ').match(/\S.{0,99}(?:,|$)/g) ?? []
    return [`not tried   ${reason}`, ...lines.map((line) => INDENT + line)]
  })
}

function groupLines(members: Finding[]): string[] {
  const tried = members.filter(({ outcome }) => outcome !== 'not tried')
  const nameWidth = Math.max(...tried.map(({ endpoint }) => endpoint.length))
  return [
    ...tried.flatMap(({ outcome, endpoint, method, path, details }) => [
      `${outcome.padEnd(11)} ${endpoint.padEnd(nameWidth)}  ${method} ${path}`,
      ...details.map((detail) => INDENT + detail),
    ]),
    ...skippedLines(members.filter(({ outcome }) => outcome === 'not tried')),
    ...(members.some(({ outcome, verdict }) => outcome === 'refused' && verdict === 'not known')
      ? [REFUSAL_ADVICE]
      : []),
  ]
}

function baselineLines({ findings }: Run, baseline: Baseline | undefined): string[] {
  const open = findings.filter(({ verdict }) => verdict.includes('gaps')).length
  if (!baseline)
    return open > 0 ? [`Without --baseline, the gaps of ${counted(open, 'call')} do not fail the check.`] : []
  const mended = countMended(findings, baseline)
  return mended > 0
    ? [`The baseline has ${counted(mended, 'gap')} that this run did not find. Run --update-baseline.`]
    : []
}

/** The last line of every run. */
function formatSummary(run: Run, baseline?: Baseline): string {
  const count = (verdict: string): number => run.findings.filter((finding) => finding.verdict === verdict).length
  const totals = VERDICTS.filter((verdict) => verdict !== 'not known' && count(verdict) > 0).map(
    (verdict) => `${verdict}: ${count(verdict)}`,
  )
  const outcome = hasPassed(run, baseline) ? 'Passed' : 'Failed'
  const unchecked = `${count('not known')} of ${counted(run.findings.length, 'call')} not checked.`
  return `${outcome}${totals.length > 0 ? ` (${totals.join('; ')})` : ''}. ${unchecked}`
}

function formatSections(sections: Run['sections']): string[] {
  return Object.entries(sections).flatMap(([heading, lines]) =>
    lines.length > 0 ? [`== ${heading} ==`, ...lines, ''] : [],
  )
}

/** All but the calls themselves. */
export function formatConclusion(run: Run, baseline?: Baseline): string {
  const objections = run.findings.flatMap((finding) =>
    objectionsTo(finding, baseline).map((objection) => `${finding.endpoint}: ${objection}`),
  )
  const sections = { ...run.sections, 'why the check fails': [...objections, ...problemsOf(run)] }
  return [...formatSections(sections), ...baselineLines(run, baseline), formatSummary(run, baseline)].join('\n')
}

export function formatReport(run: Run, baseline?: Baseline): string {
  const groups = VERDICTS.map(
    (verdict) => [verdict, groupLines(run.findings.filter((finding) => finding.verdict === verdict))] as const,
  )
  return [...formatSections(Object.fromEntries(groups)), formatConclusion(run, baseline)].join('\n')
}
