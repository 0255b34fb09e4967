import { and, eq, exists, gte, inArray, isNull, lte, ne, not, or, type SQL, sql } from 'drizzle-orm'
import { type Region, REGIONS } from '~contract/common'
import type { documentSummary } from '~contract/documents'
import type { Full } from '~contract/read'
import { hindrances } from '~shared/visibility'
import type { Db } from '~db/database'
import {
  categories,
  documentCategories,
  type DocumentRecord,
  documentRecipients,
  documents,
} from '~db/schema/documents'
import { accounts } from '~db/schema/people'
import { availableWidgets } from '~fake/access/standing'
import type { AccountAccess, Context } from '~fake/world/context'
import { found } from '~fake/world/errors'

function hasRecipient(condition?: SQL): SQL {
  return sql`exists (select 1 from ${documentRecipients} where ${and(eq(documentRecipients.documentId, documents.id), condition)})`
}

/** A document without recipients is in every region. */
function isInRegions(regions: Region[]): SQL | undefined {
  if (REGIONS.every((region) => regions.includes(region))) return undefined
  const inRegions = sql`(select ${accounts.id} from ${accounts} where ${inArray(accounts.region, regions)})`
  const shared = or(hasRecipient(sql`+${documentRecipients.accountId} in ${inRegions}`), not(hasRecipient()))
  // Most documents have one account, which their own row names, so an index counts them.
  return or(sql`${documents.clientId} in ${inRegions}`, and(isNull(documents.clientId), shared))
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

export interface AccountView {
  accountId: string
  publishedOn: string | undefined
  requestsOnly: boolean
  financialOnly: boolean
}

/** All that decides which documents a caller sees. */
export type View = { regions: Region[] } | AccountView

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
export function categoryVisibleIn(view: View | Pick<AccountView, 'financialOnly'>): SQL | undefined {
  return 'financialOnly' in view && view.financialOnly ? eq(categories.isFinancial, true) : undefined
}

const { accountId, documentId, documentType, publishedOn, expiresOn } = documentRecipients

/** A condition on `documentRecipients`. */
export function isPublishedOn(day: string): SQL | undefined {
  return and(ne(documentType, 'KYC_TEMPLATE'), lte(publishedOn, day), or(isNull(expiresOn), gte(expiresOn, day)))
}

/** A condition on `documentRecipients`: what the view shows to the general role. */
export function receivedIn(view: AccountView): SQL | undefined {
  return and(
    eq(accountId, view.accountId),
    view.publishedOn ? isPublishedOn(view.publishedOn) : undefined,
    view.requestsOnly ? eq(documentType, 'DOCUMENT_REQUEST') : undefined,
  )
}

/** A condition on `documents`. */
export function openToRole(db: Db, view: Pick<AccountView, 'financialOnly'>): SQL | undefined {
  return view.financialOnly ? hasCategory(db, categoryVisibleIn(view)) : undefined
}

/** For lists: the rule of `hindrances` as a condition, so that an index can serve it. A test holds the two together. */
export function visibleIn(db: Db, view: View): SQL | undefined {
  if ('regions' in view) return isInRegions(view.regions)
  return and(
    sql`${documents.id} in (select ${documentId} from ${documentRecipients} where ${receivedIn(view)})`,
    openToRole(db, view),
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

function findInAccount({ db, clock, caller }: Context, account: AccountAccess, id: string): DocumentRecord | undefined {
  const row = db
    .select({ record: documents, isFinancial: hasCategory(db, eq(categories.isFinancial, true)).mapWith(Boolean) })
    .from(documents)
    .where(and(eq(documents.id, id), hasRecipient(eq(accountId, account.id))))
    .get()
  if (!row) return undefined
  const person = { ...caller, role: account.role, isStaff: account.callerIsStaff }
  const reasons = hindrances({ ...row.record, ...row }, person, availableWidgets(db, caller, account), clock.today())
  return reasons.length === 0 ? row.record : undefined
}

/** A document that the caller may not see does not exist for them. */
export function findVisibleDocument(context: Context, id: string): DocumentRecord {
  const { db, caller, account } = context
  if (account) return found(findInAccount(context, account, id), 'Document')
  const inRegions = and(eq(documents.id, id), isInRegions(caller.regions))
  return found(db.select().from(documents).where(inRegions).get(), 'Document')
}
