import { toCalendarDate } from '../../../db/domain/dates'
import type { Profile } from '../../../seeds/profiles'

const templates = new Map<string, { today: string; database: Promise<Buffer> }>()

/** Today's seeded database, built once. The seeds are imported only now, to keep them off a warm start. */
export function template(profile: Profile, seed: number): Promise<Buffer> {
  const key = `${profile}-${seed}`
  const today = toCalendarDate(new Date())
  const known = templates.get(key)
  if (known?.today === today) return known.database
  const database = import('../../../seeds').then(({ buildTemplate }) => buildTemplate({ profile, seed, today }))
  templates.set(key, { today, database })
  return database
}

export function forgetTemplates(): void {
  templates.clear()
}
