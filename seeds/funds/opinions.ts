import type { Faker } from '@faker-js/faker'
import { mean } from '~shared/statistics'
import { addDays } from '~db/domain/dates'
import type { Opinion } from '~db/schema/funds'
import type { FundPlan } from './range'

// prettier-ignore
const ASPECTS = [
  { name: 'Team', strength: 'An experienced team that has worked together through several market cycles.',
    weakness: 'Much depends on the lead manager, and succession is not yet settled.' },
  { name: 'Process', strength: 'A disciplined, repeatable process with clear rules for selling.',
    weakness: 'The process leaves wide discretion, which makes results harder to attribute.' },
  { name: 'Risk management', strength: 'Independent risk oversight, with limits that are tested daily.',
    weakness: 'The largest positions can dominate the active risk.' },
  { name: 'Stewardship', strength: 'Engages with issuers and reports on what came of it.',
    weakness: 'Reporting on engagement is thinner than that of its peers.' },
  { name: 'Operations', strength: 'Robust trading and valuation, with ample capacity.',
    weakness: 'Capacity may become a constraint if inflows continue.' },
]

function verdict(score: number): string {
  if (score >= 4) return 'We have high conviction in this fund and regard it as a core holding in its category.'
  if (score >= 3.3)
    return 'We regard this fund as a sound choice in its category, with a few points that we keep following.'
  return 'We have reservations about this fund, and will review it again within six months.'
}

/** The score is the mean of the subscores. The best two give the strengths, and the worst two the weaknesses. */
export function inventOpinion(faker: Faker, plan: FundPlan, today: string): { score: number; review: Opinion } {
  const quality = faker.number.float({ min: 3, max: 4.4 })
  const scored = ASPECTS.map((aspect) => ({
    ...aspect,
    score: Math.min(5, Math.round(2 * (quality + faker.number.float({ min: -0.9, max: 0.9 }))) / 2),
  }))
  const score = Math.round(10 * mean(scored.map((aspect) => aspect.score))) / 10
  const ranked = [...scored].sort((a, b) => b.score - a.score)
  const shortRecord = plan.ageInMonths < 36 ? ['The track record is shorter than three years.'] : []
  return {
    score,
    review: {
      opinion: verdict(score),
      opinionDate: addDays(today, -faker.number.int({ min: 10, max: 170 })),
      subscores: scored.map(({ name, score: subscore }) => ({ name, score: subscore })),
      strengths: ranked.slice(0, 2).map(({ strength }) => strength),
      weaknesses: [...shortRecord, ...ranked.slice(-2).map(({ weakness }) => weakness)],
    },
  }
}
