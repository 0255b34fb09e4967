import type { HarReport } from '~workbench/protocol/har'

const MOST_GAPS = 5

/** What was taken, where it departs from the contract, and what was skipped. */
export function harReportLines({ taken, skipped, start, notice }: Omit<HarReport, 'portalUrl'>): string[] {
  const takenLines = taken.map(({ endpoint, status, departures }) => {
    const gaps = departures?.gaps ?? []
    return [
      `  ${status || 'no reply'} ${endpoint}${departures?.isUsable === false ? ': the portal cannot use this reply' : ''}`,
      ...gaps.slice(0, MOST_GAPS).map((gap) => `      ${gap}`),
      ...(gaps.length > MOST_GAPS ? [`      and ${gaps.length - MOST_GAPS} more`] : []),
    ].join('\n')
  })
  return [
    `Taken: ${taken.length}`,
    ...new Set(takenLines),
    `Skipped: ${skipped.reduce((sum, { count }) => sum + count, 0)}`,
    ...skipped.map(({ count, reason, examples: [first] }) => `  ${count} × ${reason}${first ? ` (${first})` : ''}`),
    notice,
    taken.length > 0 ? `It starts on ${start.to}, as ${start.as}.` : 'Nothing replays.',
  ]
}
