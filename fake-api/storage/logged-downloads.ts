// A fund's links all come with its list of documents, so only storage can tell which one is used.
import { eq } from 'drizzle-orm'
import type { FastifyRequest } from 'fastify'
import { accounts, users } from '~db/schema/people'
import { recordActivity } from '~fake/world/activity'
import { LINK_OWNER } from './presign'

/** In a signed link: the account in whose activity log a download belongs. */
export const LOGGED_FOR = 'x-account'

export function logDownload({ sandbox: { db, clock }, query }: FastifyRequest, fileName: string): void {
  const { [LOGGED_FOR]: accountId, [LINK_OWNER]: userId = '' } = query as Record<string, string | undefined>
  if (!accountId) return
  // A link outlives a deleted user or account.
  const caller = db.select().from(users).where(eq(users.id, userId)).get()
  if (caller && db.select({ id: accounts.id }).from(accounts).where(eq(accounts.id, accountId)).get())
    recordActivity({ db, clock, caller }, accountId, 'DOWNLOAD', `Downloaded '${fileName}'`)
}
