import pLimit from 'p-limit'
import { toCalendarDate } from '~db/domain/dates'
import type { Profile } from '~seeds/profiles'
import { Worker } from './worker/worker'

const SEEDING = { limitMs: 600_000, limitMegabytes: 2048, idleMs: 0 }
const MAX_TEMPLATES = 4

/** The one that was used longest ago comes first. */
const templates = new Map<string, Promise<Buffer>>()
/** So that asking for many days at once does not start a process for each. */
const oneAtATime = pLimit(1)

/** A day's seeded database. Each time a new worker reads the seeds, as they may have been edited. */
export function template(profile: Profile, seed: number, today = toCalendarDate(new Date())): Promise<Buffer> {
  const key = `${profile}-${seed}-${today}`
  const database = templates.get(key) ?? oneAtATime(() => new Worker(SEEDING).run('seed', { profile, seed, today }))
  // A failure is not kept.
  database.catch(() => templates.get(key) === database && templates.delete(key))
  templates.delete(key)
  templates.set(key, database)
  for (const old of [...templates.keys()].slice(0, -MAX_TEMPLATES)) templates.delete(old)
  return database
}

export function forgetTemplates(): void {
  templates.clear()
}
