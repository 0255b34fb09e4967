import { eq } from 'drizzle-orm'
import type { workstream } from '~contract/process'
import type { Full } from '~contract/read'
import type { Db } from '~db/database'
import { type User, users } from '~db/schema/people'
import { dealCaptains, processes, workstreams } from '~db/schema/process'

export type ProcessRecord = typeof processes.$inferSelect & { workstreams: Full<typeof workstream>[] }

export function findProcess(db: Db, accountId: string): ProcessRecord | undefined {
  const process = db.select().from(processes).where(eq(processes.accountId, accountId)).get()
  const own = db.select().from(workstreams).where(eq(workstreams.accountId, accountId)).orderBy(workstreams.type)
  return process && { ...process, workstreams: own.all() }
}

export function captainsOf(db: Db, accountId: string): User[] {
  return db
    .select({ user: users })
    .from(dealCaptains)
    .innerJoin(users, eq(users.id, dealCaptains.userId))
    .where(eq(dealCaptains.accountId, accountId))
    .orderBy(users.email)
    .all()
    .map(({ user }) => user)
}
