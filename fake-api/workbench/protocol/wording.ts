import { describePool } from '~fake/identity/pool-options'
import { describeDialect } from './dialects'
import { describeEffect } from './fault-kinds'
import { shadowOf } from './fault-shadows'
import { describeNetwork } from './network'
import { describeReplay } from './replay'
import { describeUpstream } from './upstreams'
import { type NewFault, type SandboxState, type ScannerSetting } from './schemas'
import type { SandboxSettings } from './settings'

// A sandbox's conditions in words, for the console and the badge.

export { describeEffect, describePool, shadowOf }

const plural = (count: number, unit: string): string => `${count} ${unit}${count === 1 ? '' : 's'}`

/** The two largest units. */
export function describeDuration(totalSeconds: number): string {
  const seconds = Math.round(totalSeconds)
  const amounts = {
    day: Math.floor(seconds / 86_400),
    hour: Math.floor(seconds / 3600) % 24,
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
  }
  const parts = Object.entries(amounts).filter(([, amount]) => amount > 0)
  return (
    parts
      .slice(0, 2)
      .map(([unit, amount]) => plural(amount, unit))
      .join(' ') || '0 seconds'
  )
}

export function describeOffset(offsetMs: number): string {
  return `${describeDuration(Math.abs(offsetMs) / 1000)} ${offsetMs < 0 ? 'behind' : 'ahead'}`
}

const MAX_SUBSET_LENGTH = 80

function describeSubset(part: string, subset: object | undefined): string | undefined {
  const text = JSON.stringify(subset)
  return subset && `with ${part} ${text.length > MAX_SUBSET_LENGTH ? `${text.slice(0, MAX_SUBSET_LENGTH)}…` : text}`
}

function describeExceptions([first, ...others]: string[] = []): string | undefined {
  return first && `except ${first}${others.length > 0 ? ` and ${others.length} more` : ''}`
}

export function describeMatch({ endpoint, except, path, email, query, body, exact }: NewFault['match']): string {
  return [
    endpoint ?? (path ? undefined : 'Every call'),
    path && `…${path}`,
    describeExceptions(except),
    describeSubset('query', query),
    describeSubset('body', body),
    exact && (query || body ? 'and nothing more' : 'without a query or body'),
    email && `for ${email}`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function describeTimes({ skip, times }: NewFault): string {
  return `${times ? plural(times, 'time') : 'always'}${skip ? `, after ${plural(skip, 'call')}` : ''}`
}

export function describeFault(fault: NewFault): string {
  return `${describeMatch(fault.match)}: ${describeEffect(fault.effect)}, ${describeTimes(fault)}`
}

/** How an earlier rule stands in this one's way, if one does. */
export function describeShadow(rule: NewFault, earlierRules: NewFault[]): string | undefined {
  const shadow = shadowOf(rule, earlierRules)
  const earlier = shadow && earlierRules[shadow.by]
  if (!earlier) return undefined
  const name = `‘${describeFault(earlier)}’`
  if (shadow.extent === 'until-spent') return `Waits until ${name} is spent`
  if (shadow.extent === 'partly') return `Shadowed for some calls by ${name}`
  return earlier.skip ? `Shadowed by ${name}, once that starts` : `Never fires: shadowed by ${name}`
}

export function describeScanner({ outcome, afterPolls, nth }: ScannerSetting): string {
  return `Scanner: ${outcome}${nth ? ` for upload ${nth}` : ''}${afterPolls ? `, after ${plural(afterPolls, 'poll')}` : ''}`
}

type RealData = Partial<Pick<SandboxState, 'upstreams' | 'recording'>>

export function describeRealData({ upstreams = [], recording }: RealData): string[] {
  return [...upstreams.map(describeUpstream), ...(recording ? describeReplay(recording) : [])]
}

/** All that differs from a sandbox in which everything works. */
export function describeConditions({
  faults,
  scanner,
  clockMovedMs,
  dialect = 'exact',
  network = {},
  pool = {},
  today,
  ...realData
}: RealData &
  Pick<SandboxState, 'scanner' | 'clockMovedMs'> &
  Partial<SandboxSettings> & { today?: string; faults: NewFault[] }): string[] {
  return [
    ...describeRealData(realData),
    ...faults.map((fault, index) => {
      const isShadowed = shadowOf(fault, faults.slice(0, index))?.extent === 'always'
      return `${describeFault(fault)}${isShadowed ? ' (shadowed by an earlier rule)' : ''}`
    }),
    ...(scanner.outcome !== 'clean' || scanner.afterPolls ? [describeScanner(scanner)] : []),
    ...(today ? [`Started on ${today}`] : []),
    ...(clockMovedMs ? [`Clock: ${describeOffset(clockMovedMs)}`] : []),
    ...[describeDialect(dialect), describeNetwork(network), describePool(pool)].filter((text) => text !== undefined),
  ]
}

export function reproductionFileName(scenario: string | undefined, now: string): string {
  return `${scenario ?? 'sandbox'}-${now.slice(0, 10)}.repro.zip`
}
