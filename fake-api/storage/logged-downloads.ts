// A link may never be used, so a download is logged when storage serves it. The signed link says what to log.
import { and, eq, inArray } from 'drizzle-orm'
import type { FastifyRequest } from 'fastify'
import { documentRecipients, documents } from '~db/schema/documents'
import { accounts, users } from '~db/schema/people'
import { recordActivity } from '~fake/world/activity'
import type { DownloadLog } from '~fake/world/context'
import { LINK_OWNER } from './presign'

const [ACCOUNT, DOCUMENTS, PREVIEW] = ['x-account', 'x-documents', 'x-preview']

export function logParameters({ accountId, documentIds, isPreview }: DownloadLog): Record<string, string> {
  return {
    ...(accountId && { [ACCOUNT]: accountId }),
    ...(documentIds && { [DOCUMENTS]: JSON.stringify(documentIds) }),
    ...(isPreview && { [PREVIEW]: 'true' }),
  }
}

export function logDownload({ world: { db, clock }, query, headers, method }: FastifyRequest, fileName: string): void {
  // A part is a probe of the link, or the rest of a download that was logged when it began.
  if (headers.range || method === 'HEAD') return
  const given = query as Record<string, string | undefined>
  const { [ACCOUNT]: accountId, [DOCUMENTS]: documentIds, [LINK_OWNER]: userId = '' } = given
  // A link outlives a deleted user, account or document.
  const caller = db.select().from(users).where(eq(users.id, userId)).get()
  if (!caller || !(accountId ?? documentIds)) return
  const concerned = accountId ? eq(accounts.id, accountId) : inArray(accounts.region, caller.regions)
  const entries = documentIds
    ? db
        .select({ id: accounts.id, title: documents.title })
        .from(documentRecipients)
        .innerJoin(accounts, eq(accounts.id, documentRecipients.accountId))
        .innerJoin(documents, eq(documents.id, documentRecipients.documentId))
        .where(and(concerned, inArray(documents.id, JSON.parse(documentIds) as string[])))
        .all()
    : db
        .select({ id: accounts.id })
        .from(accounts)
        .where(concerned)
        .all()
        .map(({ id }) => ({ id, title: fileName }))
  const verb = given[PREVIEW] ? 'Viewed' : 'Downloaded'
  db.transaction(() => {
    for (const { id, title } of entries) recordActivity({ db, clock, caller }, id, 'DOWNLOAD', `${verb} '${title}'`)
  })
}
