import type { Faker } from '@faker-js/faker'
import type { Db } from '../db/database'
import type { ProfileSizes } from './profiles'

export interface SeedContext {
  db: Db
  /** Seeded afresh for each step, so that a change to one step leaves the others' data alone. */
  faker: Faker
  sizes: ProfileSizes
  /** `YYYY-MM-DD`. Every seeded date is relative to it. */
  today: string
}
