import { and, asc, count, desc, eq, gte, lte } from 'drizzle-orm'
import type { documentsApi } from '../../../client/contract/documents'
import { containsWords } from '../../../db/queries'
import { categories, documents } from '../../../db/schema/documents'
import type { Handler } from '../../context'
import { badRequest } from '../../errors'
import { toSummaries } from './replies'
import { hasCategory, visibleToCaller } from './visibility'

const SORT_COLUMNS = {
  publicationDate: documents.publicationDate,
  title: documents.searchText,
  updatedDate: documents.updatedAt,
  requestOrder: documents.requestOrder,
}

export const listDocuments: Handler<typeof documentsApi.listDocuments> = (context, { query }) => {
  const { db } = context
  const { type, state, recipientsType, categoryId, dateFrom, dateTo } = query
  if (dateFrom && dateTo && dateFrom > dateTo) throw badRequest('The start date lies after the end date')
  const matching = and(
    visibleToCaller(context),
    containsWords(documents.searchText, query.search),
    type && eq(documents.type, type),
    state && eq(documents.state, state),
    recipientsType && eq(documents.recipientsType, recipientsType),
    categoryId ? hasCategory(db, eq(categories.id, categoryId)) : undefined,
    dateFrom ? gte(documents.publicationDate, dateFrom) : undefined,
    dateTo ? lte(documents.publicationDate, dateTo) : undefined,
  )
  const direction = query.sortType === 'asc' ? asc : desc
  const page = db
    .select()
    .from(documents)
    .where(matching)
    .orderBy(direction(SORT_COLUMNS[query.sortBy]), direction(documents.id))
    .limit(query.maxItems)
    .offset(query.startFrom)
    .all()
  const total = db.select({ total: count() }).from(documents).where(matching).get()?.total ?? 0
  return { documents: toSummaries(db, page), total }
}
