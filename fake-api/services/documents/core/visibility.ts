import { and, eq, exists, gte, inArray, isNull, lte, ne, not, or, type SQL } from 'drizzle-orm'
import type { Region } from '../../../../client/contract/common'
import type { documentSummary } from '../../../../client/contract/documents'
import type { Full } from '../../../../client/contract/read'
import type { Db } from '../../../../db/database'
import {
  categories,
  documentCategories,
  type DocumentRecord,
  documentRecipients,
  documents,
} from '../../../../db/schema/documents'
import { accounts } from '../../../../db/schema/people'
import type { Context } from '../../../world/context'
import { found } from '../../../world/errors'

function hasRecipient(db: Db, condition?: SQL): SQL {
  return exists(
    db
      .select({ id: accounts.id })
      .from(documentRecipients)
      .innerJoin(accounts, eq(accounts.id, documentRecipients.accountId))
      .where(and(eq(documentRecipients.documentId, documents.id), condition)),
  )
}

export function hasCategory(db: Db, ...conditions: (SQL | undefined)[]): SQL {
  return exists(
    db
      .select({ id: categories.id })
      .from(documentCategories)
      .innerJoin(categories, eq(categories.id, documentCategories.categoryId))
      .where(and(eq(documentCategories.documentId, documents.id), ...conditions)),
  )
}

/** All that decides which documents a caller sees. Callers with equal views see the same ones. */
export type View =
  | { regions: Region[] }
  | { accountId: string; publishedOn: string | undefined; requestsOnly: boolean; financialOnly: boolean }

export function viewOf({ clock, caller, account }: Context): View {
  if (!account) return { regions: caller.regions }
  return {
    accountId: account.id,
    publishedOn: account.callerIsStaff ? undefined : clock.today(),
    requestsOnly: !account.callerIsStaff && !account.widgets.includes('DOCUMENT_STORE'),
    financialOnly: account.role === 'Financial',
  }
}

/** A condition on `categories`: those that the view shows. */
export function categoryVisibleIn(view: View): SQL | undefined {
  return 'financialOnly' in view && view.financialOnly ? eq(categories.isFinancial, true) : undefined
}

function isPublishedOn(day: string): SQL | undefined {
  return and(
    ne(documents.type, 'KYC_TEMPLATE'),
    lte(documents.publicationDate, day),
    or(isNull(documents.expirationDate), gte(documents.expirationDate, day)),
  )
}

export function visibleIn(db: Db, view: View): SQL | undefined {
  if ('regions' in view) return or(hasRecipient(db, inArray(accounts.region, view.regions)), not(hasRecipient(db)))
  const received = db
    .select({ id: documentRecipients.documentId })
    .from(documentRecipients)
    .where(eq(documentRecipients.accountId, view.accountId))
  return and(
    inArray(documents.id, received),
    view.publishedOn ? isPublishedOn(view.publishedOn) : undefined,
    view.requestsOnly ? eq(documents.type, 'DOCUMENT_REQUEST') : undefined,
    view.financialOnly ? hasCategory(db, categoryVisibleIn(view)) : undefined,
  )
}

/** A condition on `documents`: those that the caller may see, in the named account or, for staff, in their regions. */
export function visibleToCaller(context: Context): SQL | undefined {
  return visibleIn(context.db, viewOf(context))
}

/** A document can be in a financial category and in others, which the financial role does not see. */
export function withVisibleCategories<Reply extends Full<typeof documentSummary>>(
  { account }: Context,
  document: Reply,
): Reply {
  if (account?.role !== 'Financial') return document
  return { ...document, categories: document.categories.filter(({ isFinancial }) => isFinancial) }
}

/** A document that the caller may not see does not exist for them. */
export function findVisibleDocument(context: Context, id: string): DocumentRecord {
  const visible = and(eq(documents.id, id), visibleToCaller(context))
  return found(context.db.select().from(documents).where(visible).get(), 'Document')
}
