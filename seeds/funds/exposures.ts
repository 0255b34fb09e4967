import type { Faker } from '@faker-js/faker'
import type { Exposures } from '~db/schema/funds'
import type { Strategy, Weights } from './strategies'

const WHOLE = 10_000

/** These are listed largest first. Ratings, maturities and sizes have an order of their own. */
const RANKED_TYPES = ['Sector', 'Region']

function tilt(faker: Faker, type: string, typical: Weights, Cash: number): Weights {
  const tilted = Object.entries(typical).map(([name, weight]) => ({
    name,
    weight: weight * faker.number.float({ min: 0.8, max: 1.2 }),
  }))
  if (RANKED_TYPES.includes(type)) tilted.sort((a, b) => b.weight - a.weight)
  const total = tilted.reduce((sum, { weight }) => sum + weight, 0)
  const known = WHOLE - Cash - faker.number.int({ min: 10, max: 90 })
  const points = tilted.map(({ name, weight }): [string, number] => [name, Math.floor((weight / total) * known)])
  const Unknown = points.reduce((left, [, value]) => left - value, WHOLE - Cash)
  return { ...Object.fromEntries(points), Cash, Unknown }
}

/** Each type totals 100%, and all agree on the cash. */
export function inventExposures(faker: Faker, { lookthrough }: Strategy): Exposures {
  const cash = faker.number.int({ min: 60, max: 380 })
  return Object.fromEntries(
    Object.entries(lookthrough).map(([type, typical]) => [type, tilt(faker, type, typical, cash)]),
  )
}
