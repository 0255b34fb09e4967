import { and, eq, inArray } from 'drizzle-orm'
import type { accountChoice } from '~contract/accounts'
import type { Full } from '~contract/read'
import type { Db } from '~db/database'
import { folded, insertAll } from '~db/queries'
import { type DocumentRecord, documentRecipients } from '~db/schema/documents'
import { accounts } from '~db/schema/people'
import { isStaffOf } from '~fake/access/standing'
import type { Context } from '~fake/world/context'
import { badRequest, conflict, forbidden } from '~fake/world/errors'
import { recordActivity } from '~fake/world/activity'

const accountColumns = {
  id: accounts.id,
  name: accounts.name,
  mandateCode: accounts.mandateCode,
  region: accounts.region,
}

/** Each named account once. One that does not exist is refused like one of another region. */
export function accountsInReach({ db, caller }: Context, ids: string[]): Full<typeof accountChoice>[] {
  const inReach = and(inArray(accounts.id, ids), inArray(accounts.region, caller.regions))
  const reached = db.select(accountColumns).from(accounts).where(inReach).orderBy(folded(accounts.name)).all()
  const reachedIds = new Set(reached.map(({ id }) => id))
  const missing = ids.find((id) => !reachedIds.has(id))
  if (missing) throw forbidden(`The portal account ${missing} does not exist in your regions`)
  return reached
}

export interface Recipients {
  own: Full<typeof accountChoice>[]
  /** Outside the caller's regions. */
  outside: Full<typeof accountChoice>[]
}

export function recipientsOf({ db, caller }: Context, documentId: string): Recipients {
  const all = db
    .select(accountColumns)
    .from(documentRecipients)
    .innerJoin(accounts, eq(accounts.id, documentRecipients.accountId))
    .where(eq(documentRecipients.documentId, documentId))
    .orderBy(folded(accounts.name))
    .all()
  return {
    own: all.filter(({ region }) => isStaffOf(caller, region)),
    outside: all.filter(({ region }) => !isStaffOf(caller, region)),
  }
}

export function addRecipients(context: Context, document: DocumentRecord, added: Full<typeof accountChoice>[]): void {
  insertAll(
    context.db,
    documentRecipients,
    added.map(({ id }) => ({ accountId: id, documentId: document.id })),
  )
  for (const { id } of added) recordActivity(context, id, 'STAFF_CHANGE', `Added '${document.title}'`)
}

export function removeRecipients(db: Db, documentId: string, removed: Full<typeof accountChoice>[]): void {
  const ids = removed.map(({ id }) => id)
  db.delete(documentRecipients)
    .where(and(eq(documentRecipients.documentId, documentId), inArray(documentRecipients.accountId, ids)))
    .run()
}

/** Replaces the recipients in the caller's regions, and returns the new ones. */
export function replaceRecipients(
  context: Context,
  document: DocumentRecord,
  ids: string[],
): Full<typeof accountChoice>[] {
  const wanted = accountsInReach(context, ids)
  const { own, outside } = recipientsOf(context, document.id)
  const added = wanted.filter(({ id }) => !own.some((account) => account.id === id))
  const removed = own.filter(({ id }) => !ids.includes(id))
  if (document.clientId && added.length + removed.length > 0)
    throw conflict('A client-specific document stays with its own portal account')
  if (wanted.length + outside.length === 0)
    throw badRequest('A document needs at least one portal account. To withdraw it, delete it.')
  addRecipients(context, document, added)
  removeRecipients(context.db, document.id, removed)
  for (const { id } of removed) recordActivity(context, id, 'STAFF_CHANGE', `Removed '${document.title}'`)
  return added
}
