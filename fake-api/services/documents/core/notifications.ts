import { and, eq, inArray, lte, type SQL } from 'drizzle-orm'
import { addresses } from '~shared/paths'
import type { Db } from '~db/database'
import { insertAll } from '~db/queries'
import { type DocumentRecord, documents, scheduledNotifications } from '~db/schema/documents'
import { accounts } from '~db/schema/people'
import type { Context, PublicContext } from '~fake/world/context'
import { mailClientUsers } from '../../shared/client-mail'
import { isFinancial } from './records'

interface Addressee {
  id: string
  name: string
}

export function isCurrent({ publicationDate, expirationDate }: DocumentRecord, today: string): boolean {
  return publicationDate <= today && (expirationDate === null || expirationDate >= today)
}

export function downloadLink({ portalLink }: PublicContext, documentId: string, clientId: string): string {
  return portalLink(`${addresses.download}?${new URLSearchParams({ clientId, documentId })}`)
}

function scheduledFor(documentId: string, addressees: Addressee[]): SQL | undefined {
  const ids = addressees.map(({ id }) => id)
  return and(eq(scheduledNotifications.documentId, documentId), inArray(scheduledNotifications.accountId, ids))
}

/** Those of the addressees who will be mailed on the document's day. */
export function awaitingAnnouncement(db: Db, documentId: string, addressees: Addressee[]): Addressee[] {
  const scheduled = db.select().from(scheduledNotifications).where(scheduledFor(documentId, addressees)).all()
  return addressees.filter(({ id }) => scheduled.some(({ accountId }) => accountId === id))
}

export function cancelAnnouncement(db: Db, documentId: string, addressees: Addressee[]): void {
  db.delete(scheduledNotifications).where(scheduledFor(documentId, addressees)).run()
}

/** Mails those who can open the document today. The mail about a scheduled one waits for its day. */
export function announceDocument(context: PublicContext, document: DocumentRecord, addressees: Addressee[]): void {
  const { db, clock } = context
  cancelAnnouncement(db, document.id, addressees)
  if (document.publicationDate > clock.today()) {
    insertAll(
      db,
      scheduledNotifications,
      addressees.map(({ id }) => ({ accountId: id, documentId: document.id })),
    )
  }
  if (!isCurrent(document, clock.today())) return
  const financial = isFinancial(db, document.id)
  for (const { id, name } of addressees) {
    mailClientUsers(context, id, {
      kind: 'notification',
      widget: 'DOCUMENT_STORE',
      isFinancial: financial,
      subject: `New document: ${document.title}`,
      body: `A new document is ready for ${name}:\n\n${document.title}\n${downloadLink(context, document.id, id)}`,
    })
  }
}

export function announceDueDocuments(context: PublicContext): void {
  const due = context.db
    .select({ document: documents, account: { id: accounts.id, name: accounts.name } })
    .from(scheduledNotifications)
    .innerJoin(documents, eq(documents.id, scheduledNotifications.documentId))
    .innerJoin(accounts, eq(accounts.id, scheduledNotifications.accountId))
    .where(lte(documents.publicationDate, context.clock.today()))
    .orderBy(documents.publicationDate, documents.id, accounts.id)
    .all()
  for (const { document, account } of due) announceDocument(context, document, [account])
}

export interface RequestNews {
  id: string
  title: string
  isUrgent?: boolean
  isFinancial: boolean
}

/** One mail for all of an account's requests, or two when the financial role may see only some of them. */
export function announceRequests(
  context: Context,
  account: Addressee,
  requests: RequestNews[],
  news: 'new' | 'changed',
): void {
  for (const financial of [false, true]) {
    const listed = requests.filter((request) => request.isFinancial === financial)
    const [first] = listed
    if (!first) continue
    const lines = listed.map(
      ({ id, title, isUrgent }) =>
        `${title}${isUrgent ? ' (urgent)' : ''}\n${context.portalLink(addresses.document(id, account.id))}`,
    )
    const requested = listed.length > 1 ? `${listed.length} documents requested` : `Document requested: ${first.title}`
    const opening =
      news === 'new'
        ? `Please send us the following for ${account.name}:`
        : `We have changed our request to ${account.name}:`
    mailClientUsers(context, account.id, {
      kind: 'notification',
      isFinancial: financial,
      subject: news === 'new' ? requested : `Request updated: ${first.title}`,
      body: [opening, ...lines].join('\n\n'),
    })
  }
}
