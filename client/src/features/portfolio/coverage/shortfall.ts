import type { Coverage } from '~contract/portfolio/funding'
import { fundingStanding } from '~portal/domain/portfolio/standing'
import { formatPercent } from '~portal/lib/format'

/** A sentence, if the coverage ratio is below one of its levels. */
export function describeShortfall(coverage: Coverage): string | undefined {
  const { tone, label } = fundingStanding(coverage)
  if (tone === 'positive' || tone === 'neutral') return undefined
  const { policyRatio, currentRatio } = coverage.latest
  const level = tone === 'negative' ? coverage.minimumRatio : coverage.requiredRatio
  const ratio = `${policyRatio === null ? 'Current' : 'Policy'} coverage ratio: ${formatPercent(policyRatio ?? currentRatio)}`
  return `${ratio}, ${label.toLowerCase()} of ${formatPercent(level)}.`
}
