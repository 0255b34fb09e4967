import { and, eq, exists, gte, inArray, isNull, lte, ne, not, or, type SQL } from 'drizzle-orm'
import type { Db } from '../../../db/database'
import {
  categories,
  documentCategories,
  type DocumentRecord,
  documentRecipients,
  documents,
} from '../../../db/schema/documents'
import { accounts } from '../../../db/schema/people'
import type { Context } from '../../context'
import { found } from '../../errors'

function hasRecipient(db: Db, condition?: SQL): SQL {
  return exists(
    db
      .select({ id: accounts.id })
      .from(documentRecipients)
      .innerJoin(accounts, eq(accounts.id, documentRecipients.accountId))
      .where(and(eq(documentRecipients.documentId, documents.id), condition)),
  )
}

export function hasCategory(db: Db, condition: SQL): SQL {
  return exists(
    db
      .select({ id: categories.id })
      .from(documentCategories)
      .innerJoin(categories, eq(categories.id, documentCategories.categoryId))
      .where(and(eq(documentCategories.documentId, documents.id), condition)),
  )
}

/** A condition on `documents`: those that the caller may see, in the named account or, for staff, in their regions. */
export function visibleToCaller({ db, clock, caller, account }: Context): SQL | undefined {
  if (!account) return or(hasRecipient(db, inArray(accounts.region, caller.regions)), not(hasRecipient(db)))
  const today = clock.today()
  const published = and(
    ne(documents.type, 'KYC_TEMPLATE'),
    lte(documents.publicationDate, today),
    or(isNull(documents.expirationDate), gte(documents.expirationDate, today)),
  )
  const received = db
    .select({ id: documentRecipients.documentId })
    .from(documentRecipients)
    .where(eq(documentRecipients.accountId, account.id))
  return and(
    inArray(documents.id, received),
    account.callerIsStaff ? undefined : published,
    account.callerIsStaff || account.widgets.includes('DOCUMENT_STORE')
      ? undefined
      : eq(documents.type, 'DOCUMENT_REQUEST'),
    account.role === 'Financial' ? hasCategory(db, eq(categories.isFinancial, true)) : undefined,
  )
}

/** A document that the caller may not see does not exist for them. */
export function findVisibleDocument(context: Context, id: string): DocumentRecord {
  const visible = and(eq(documents.id, id), visibleToCaller(context))
  return found(context.db.select().from(documents).where(visible).get(), 'Document')
}
