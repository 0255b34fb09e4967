import { and, asc, count, desc, eq, gte, lte, type SQL, sql } from 'drizzle-orm'
import type { documentsApi } from '../../../../client/contract/documents'
import type { ParsedRequestOf } from '../../../../client/contract/endpoint'
import type { Db } from '../../../../db/database'
import { inJsonList, preparedOnce } from '../../../../db/queries'
import { documentRecipients, documents } from '../../../../db/schema/documents'
import type { Handler } from '../../../world/context'
import { badRequest } from '../../../world/errors'
import { toSummaries } from '../core/replies'
import { type AccountView, shownIn, type View, viewOf, visibleIn, withVisibleCategories } from '../core/visibility'
import { foundBy, inCategory } from './filters'

type Query = ParsedRequestOf<typeof documentsApi.listDocuments>['query']

const SORT_COLUMNS = {
  publicationDate: documents.publicationDate,
  title: documents.searchText,
  updatedDate: documents.updatedAt,
  requestOrder: documents.requestOrder,
}

function matching(db: Db, view: View, query: Query): SQL | undefined {
  const { type, state, recipientsType, categoryId, dateFrom, dateTo } = query
  return and(
    foundBy(db, query.search),
    type && eq(documents.type, type),
    state && eq(documents.state, state),
    recipientsType && eq(documents.recipientsType, recipientsType),
    categoryId ? inCategory(db, view, categoryId) : undefined,
    dateFrom ? gte(documents.publicationDate, dateFrom) : undefined,
    dateTo ? lte(documents.publicationDate, dateTo) : undefined,
  )
}

function orderOf({ sortBy, sortType }: Query): SQL[] {
  return [SORT_COLUMNS[sortBy], documents.id].map(sortType === 'asc' ? asc : desc)
}

/** Indexes have what the usual filters and order need, so that only the page's own rows are read afterwards. */
interface Page {
  ids: string[]
  total: number
}

/** An account's documents have to be gathered before they can be sorted, so one pass gives the page and the total. */
function pageOfAccount(db: Db, view: AccountView, query: Query): Page {
  const sorted = db
    .select({ id: documents.id })
    .from(documentRecipients)
    .innerJoin(documents, eq(documents.id, documentRecipients.documentId))
    .where(and(eq(documentRecipients.accountId, view.accountId), shownIn(db, view), matching(db, view, query)))
    .orderBy(...orderOf(query))
  const { list } = db.get<{ list: string }>(sql`select json_group_array(id) as list from ${sorted}`)
  const ids = JSON.parse(list) as string[]
  return { ids: ids.slice(query.startFrom, query.startFrom + query.maxItems), total: ids.length }
}

/** All documents are counted and paged straight from an index. */
function pageOfRegions(db: Db, view: View, query: Query): Page {
  const condition = and(visibleIn(db, view), matching(db, view, query))
  const rows = db
    .select({ id: documents.id })
    .from(documents)
    .where(condition)
    .orderBy(...orderOf(query))
    .limit(query.maxItems)
    .offset(query.startFrom)
    .all()
  const counted = db.select({ total: count() }).from(documents).where(condition).get()
  return { ids: rows.map(({ id }) => id), total: counted?.total ?? 0 }
}

const recordsById = preparedOnce((db) =>
  db
    .select()
    .from(documents)
    .where(inJsonList(documents.id, sql.placeholder('ids')))
    .prepare(),
)

export const listDocuments: Handler<typeof documentsApi.listDocuments> = (context, { query }) => {
  const { db } = context
  if (query.dateFrom && query.dateTo && query.dateFrom > query.dateTo)
    throw badRequest('The start date lies after the end date')
  const view = viewOf(context)
  const { ids, total } = 'accountId' in view ? pageOfAccount(db, view, query) : pageOfRegions(db, view, query)
  const page = recordsById(db)
    .all({ ids: JSON.stringify(ids) })
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
  return {
    documents: toSummaries(db, page).map((summary) => withVisibleCategories(context, summary)),
    total,
  }
}
