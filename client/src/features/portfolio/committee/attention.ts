import type { CommitteeSummary } from '~contract/portfolio/committee'
import { isWhole } from '~shared/reading/left-out'
import { formatPercent } from '~portal/lib/format'
import { breachesIn, positionOf } from '~portal/domain/portfolio/breach'
import { fundingStanding } from '~portal/domain/portfolio/standing'
import { describeBreach, describeCall } from '../wording'

function fundingPoints({ coverage }: CommitteeSummary): string[] {
  if (!coverage) return []
  const { tone, label } = fundingStanding(coverage)
  if (tone === 'positive' || tone === 'neutral') return []
  const { policyRatio, currentRatio } = coverage.latest
  const level = tone === 'negative' ? coverage.minimumRatio : coverage.requiredRatio
  const ratio = `${policyRatio === null ? 'Current' : 'Policy'} coverage ratio: ${formatPercent(policyRatio ?? currentRatio)}`
  return [`${ratio}, ${label.toLowerCase()} of ${formatPercent(level)}.`]
}

/** Every limit that is breached, as a sentence. */
export function pointsForAttention(summary: CommitteeSummary): string[] {
  return [
    ...fundingPoints(summary),
    ...breachesIn(summary.classes).map(describeBreach),
    ...(summary.marginCalls ?? []).map((call) => describeCall(call, summary.currency)),
  ]
}

/** Only then can the absence of points be called good news. */
export function isFullyChecked({ coverage, classes, marginCalls }: CommitteeSummary): boolean {
  const isFundingKnown = !coverage || fundingStanding(coverage).tone !== 'neutral'
  return isFundingKnown && isWhole(classes) && classes.every(positionOf) && marginCalls !== null && isWhole(marginCalls)
}
