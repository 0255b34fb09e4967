import type { Faker } from '@faker-js/faker'
import { faker } from '@faker-js/faker/locale/en'
import type { Db } from '~db/database'
import { PROFILES, type ProfileSizes, type Recipe } from './profiles'

export interface SeedContext {
  db: Db
  /** Seeded afresh for each step, so that a change to one step leaves the others' data alone. */
  faker: Faker
  sizes: ProfileSizes
  /** `YYYY-MM-DD`. Every seeded date is relative to it. */
  today: string
}

/** Each `stream` has random numbers of its own. All share one faker, so a context ends when the next is made. */
export function seedContext(db: Db, { profile, seed, today }: Recipe, stream: number): SeedContext {
  faker.seed([seed, stream])
  faker.setDefaultRefDate(today)
  return { db, faker, sizes: PROFILES[profile], today }
}
