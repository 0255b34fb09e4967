import type { CommitteeSummary } from '../../../../contract/portfolio/committee'
import { formatPercent } from '../../../lib/format'
import { fundingStanding } from '../coverage/standing'
import { describeBreach, describeCall } from '../wording'

function fundingPoints({ coverage }: CommitteeSummary): string[] {
  if (!coverage) return []
  const { tone, label } = fundingStanding(coverage)
  if (tone === 'positive') return []
  const { policyRatio, currentRatio } = coverage.latest
  const level = tone === 'negative' ? coverage.minimumRatio : coverage.requiredRatio
  const ratio = `${policyRatio === null ? 'Current' : 'Policy'} coverage ratio: ${formatPercent(policyRatio ?? currentRatio)}`
  return [`${ratio}, ${label.toLowerCase()} of ${formatPercent(level)}.`]
}

/** Every limit that is breached, as a sentence. */
export function pointsForAttention(summary: CommitteeSummary): string[] {
  return [
    ...fundingPoints(summary),
    ...summary.classes.filter(({ breach }) => breach).map(describeBreach),
    ...summary.marginCalls.map((call) => describeCall(call, summary.currency)),
  ]
}
