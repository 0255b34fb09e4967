import { toCalendarDate } from '~db/domain/dates'
import type { Profile } from '~seeds/profiles'
import { Worker } from './worker/worker'

const SEEDING = { limitMs: 600_000, limitMegabytes: 2048, idleMs: 0 }

const templates = new Map<string, { today: string; database: Promise<Buffer> }>()

/** Today's seeded database, built once. Each time a new worker reads the seeds, as they may have been edited. */
export function template(profile: Profile, seed: number): Promise<Buffer> {
  const key = `${profile}-${seed}`
  const today = toCalendarDate(new Date())
  const known = templates.get(key)
  if (known?.today === today) return known.database
  const database = new Worker(SEEDING).run('seed', { profile, seed, today })
  templates.set(key, { today, database })
  database.catch(() => templates.get(key)?.database === database && templates.delete(key))
  return database
}

export function forgetTemplates(): void {
  templates.clear()
}
