import type { Coverage } from '~contract/portfolio/funding'
import type { Tone } from '~portal/ui/Badge'

export interface Standing {
  tone: Tone
  label: string
}

export function standingOf(
  ratio: number | null,
  { minimumRatio, requiredRatio }: Pick<Coverage, 'minimumRatio' | 'requiredRatio'>,
): Standing {
  const unknown: Standing = { tone: 'neutral', label: 'Standing unknown' }
  if (ratio === null) return unknown
  if (minimumRatio !== null && ratio < minimumRatio) return { tone: 'negative', label: 'Below the minimum' }
  if (requiredRatio === null) return unknown
  if (ratio < requiredRatio) return { tone: 'warning', label: 'Below the required level' }
  return { tone: 'positive', label: 'Meets the required level' }
}

/** A fund is judged on its policy ratio. Until there is one, the current ratio stands in. */
export function fundingStanding(coverage: Coverage): Standing {
  return standingOf(coverage.latest.policyRatio ?? coverage.latest.currentRatio, coverage)
}
