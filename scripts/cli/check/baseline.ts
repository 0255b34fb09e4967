// The gaps, refusals and skipped calls that a team has accepted, so that only a new one fails their build.
import { existsSync, writeFileSync } from 'node:fs'
import * as z from 'zod'
import { validate } from '~fake/world/errors'
import { readTextFile } from '~workbench/tools/scenarios/text-file'
import { orRefuse, StartupError } from '../startup-error'
import { type Finding, IN_SOME, isFailure, isShown } from './finding'

const baselineFile = z.strictObject({ accepted: z.record(z.string(), z.array(z.string())) })

/** Each call's accepted gaps. */
export type Baseline = Record<string, string[]>

export function readBaseline(path: string, mayBeNew = false): Baseline {
  if (!existsSync(path)) {
    if (mayBeNew) return {}
    throw new StartupError(`There is no baseline ${path}. Add --update-baseline to write it from this run.`)
  }
  return orRefuse(
    () => validate(baselineFile, JSON.parse(readTextFile(path))).accepted,
    `The baseline ${path} cannot be used`,
  )
}

/** A route may be unbuilt or closed on purpose. A call that is there and breaks can never be accepted. */
const isBroken = (finding: Finding): boolean =>
  isFailure(finding) && finding.gaps.some((gap) => gap === 'failed' || gap === 'differs')

/** The baseline that accepts this run. A call that the run left out, or found broken, keeps its entry. */
export function updatedBaseline(earlier: Baseline, findings: Finding[]): Baseline {
  const now = findings.filter((finding) => !isBroken(finding)).map(({ endpoint, gaps }) => [endpoint, gaps.toSorted()])
  const entries = Object.entries({ ...earlier, ...(Object.fromEntries(now) as Baseline) })
  return Object.fromEntries(entries.filter(([, gaps]) => gaps.length > 0).sort(([a], [b]) => a.localeCompare(b, 'en')))
}

export function writeBaseline(path: string, accepted: Baseline): void {
  const text = `${JSON.stringify({ accepted }, null, 2)}\n`
  orRefuse(() => writeFileSync(path, text), `The baseline ${path} cannot be written`)
}

/** Why the call fails the run, if it does. Without a baseline, only a failure does. */
export function objectionsTo(finding: Finding, baseline: Baseline | undefined): string[] {
  if (isBroken(finding) || (!baseline && isFailure(finding)))
    return [`${finding.verdict} (${finding.details[0]?.replace(/:$/, '') ?? finding.outcome})`]
  if (!baseline) return []
  const accepted = baseline[finding.endpoint] ?? []
  const isAccepted = (gap: string): boolean => accepted.some((one) => gap === one || gap === one + IN_SOME)
  return finding.gaps.filter((gap) => !isAccepted(gap)).map((gap) => `new: ${gap}`)
}

/** How many accepted gaps the run no longer found. Until they leave the baseline, they could come back unseen. */
export function countMended(findings: Finding[], baseline: Baseline): number {
  return findings
    .filter(isShown)
    .flatMap(({ endpoint, gaps }) => (baseline[endpoint] ?? []).filter((gap) => !gaps.includes(gap))).length
}
