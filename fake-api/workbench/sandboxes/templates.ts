import { toCalendarDate } from '~db/domain/dates'
import type { Profile } from '~seeds/profiles'
import { Worker } from './worker/worker'

const SEEDING = { limitMs: 600_000, limitMegabytes: 2048, idleMs: 0 }
const MAX_TEMPLATES = 4

/** The one that was used longest ago comes first. */
const templates = new Map<string, Promise<Buffer>>()
let lastBuilt: Promise<unknown> = Promise.resolve()

/** A day's seeded database. Each time a new worker reads the seeds, as they may have been edited. */
export function template(profile: Profile, seed: number, today = toCalendarDate(new Date())): Promise<Buffer> {
  const key = `${profile}-${seed}-${today}`
  const database = templates.get(key) ?? build(key, () => new Worker(SEEDING).run('seed', { profile, seed, today }))
  templates.delete(key)
  templates.set(key, database)
  for (const old of [...templates.keys()].slice(0, -MAX_TEMPLATES)) templates.delete(old)
  return database
}

/** One at a time, so that asking for many days at once does not start a process for each. */
function build(key: string, seed: () => Promise<Buffer>): Promise<Buffer> {
  const database = lastBuilt.then(seed)
  lastBuilt = database.then(
    () => undefined,
    () => templates.get(key) === database && templates.delete(key),
  )
  return database
}

export function forgetTemplates(): void {
  templates.clear()
}
