import type { CommitteeSummary } from '~contract/portfolio/committee'
import { isWhole } from '~shared/reading/left-out'
import { breachesIn, positionOf } from '~portal/domain/portfolio/breach'
import { fundingStanding } from '~portal/domain/portfolio/standing'
import { describeShortfall } from '../coverage/shortfall'
import { describeBreach, describeCall } from '../wording'

/** Every limit that is breached, as a sentence. */
export function pointsForAttention(summary: CommitteeSummary): string[] {
  const shortfall = summary.coverage && describeShortfall(summary.coverage)
  return [
    ...(shortfall ? [shortfall] : []),
    ...breachesIn(summary.classes).map(describeBreach),
    ...(summary.marginCalls ?? []).map((call) => describeCall(call, summary.currency)),
  ]
}

/** Only then can the absence of points be called good news. */
export function isFullyChecked({ coverage, classes, marginCalls }: CommitteeSummary): boolean {
  const isFundingKnown = !coverage || fundingStanding(coverage).tone !== 'neutral'
  return isFundingKnown && isWhole(classes) && classes.every(positionOf) && marginCalls !== null && isWhole(marginCalls)
}
