import { and, asc, count, desc, eq, gte, lte, type SQL } from 'drizzle-orm'
import type { documentsApi } from '../../../../client/contract/documents'
import type { ParsedRequestOf } from '../../../../client/contract/endpoint'
import type { Db } from '../../../../db/database'
import { containsWords } from '../../../../db/queries'
import { categories, documents } from '../../../../db/schema/documents'
import type { Handler } from '../../../world/context'
import { badRequest } from '../../../world/errors'
import { toSummaries } from '../core/replies'
import { categoryVisibleIn, hasCategory, type View, viewOf, visibleIn, withVisibleCategories } from '../core/visibility'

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
    visibleIn(db, view),
    containsWords(documents.searchText, query.search),
    type && eq(documents.type, type),
    state && eq(documents.state, state),
    recipientsType && eq(documents.recipientsType, recipientsType),
    categoryId ? hasCategory(db, eq(categories.id, categoryId), categoryVisibleIn(view)) : undefined,
    dateFrom ? gte(documents.publicationDate, dateFrom) : undefined,
    dateTo ? lte(documents.publicationDate, dateTo) : undefined,
  )
}

export const listDocuments: Handler<typeof documentsApi.listDocuments> = (context, { query }) => {
  const { db } = context
  if (query.dateFrom && query.dateTo && query.dateFrom > query.dateTo)
    throw badRequest('The start date lies after the end date')
  const where = matching(db, viewOf(context), query)
  const direction = query.sortType === 'asc' ? asc : desc
  const page = db
    .select()
    .from(documents)
    .where(where)
    .orderBy(direction(SORT_COLUMNS[query.sortBy]), direction(documents.id))
    .limit(query.maxItems)
    .offset(query.startFrom)
    .all()
  return {
    documents: toSummaries(db, page).map((summary) => withVisibleCategories(context, summary)),
    total: db.select({ total: count() }).from(documents).where(where).get()?.total ?? 0,
  }
}
