import { and, asc, count, desc, eq, gte, lte, type SQL, sql, type SQLWrapper } from 'drizzle-orm'
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { documentsApi } from '~contract/documents'
import type { ParsedRequestOf } from '~contract/endpoint'
import type { Db } from '~db/database'
import { inJsonList, preparedOnce } from '~db/queries'
import { documentRecipients, documents } from '~db/schema/documents'
import type { Handler } from '~fake/world/context'
import { badRequest } from '~fake/world/errors'
import { toSummaries } from '../core/replies'
import {
  type AccountView,
  openToRole,
  receivedIn,
  type View,
  viewOf,
  visibleIn,
  withVisibleCategories,
} from '../core/visibility'
import { foundBy, inCategory } from './filters'

type Query = ParsedRequestOf<typeof documentsApi.listDocuments>['query']

const OTHER_SORT_COLUMNS = {
  title: documents.searchText,
  updatedDate: documents.updatedAt,
  requestOrder: documents.requestOrder,
}

/** The table that a list is read from. An index of it has the usual filters and the usual order. */
interface Source {
  table: SQLiteTable
  id: SQLiteColumn
  type: SQLiteColumn
  date: SQLiteColumn
  condition: SQL | undefined
  /** A column of the row's document. */
  lookUp: (column: SQLiteColumn) => SQLWrapper
}

function ofRegions(db: Db, view: View, details: SQL | undefined): Source {
  const { id, type, publicationDate: date } = documents
  return { table: documents, id, type, date, condition: and(visibleIn(db, view), details), lookUp: (column) => column }
}

function ofAccount(db: Db, view: AccountView, details: SQL | undefined): Source {
  const { documentId: id, documentType: type, publishedOn: date } = documentRecipients
  const lookUp = (value: SQLWrapper): SQL => sql`(select ${value} from ${documents} where ${documents.id} = ${id})`
  const ofDocument = and(openToRole(db, view), details)
  const condition = and(receivedIn(view), ofDocument && lookUp(ofDocument))
  return { table: documentRecipients, id, type, date, condition, lookUp }
}

function findPage(db: Db, view: View, query: Query): { ids: string[]; total: number } {
  const { state, recipientsType, categoryId, dateFrom, dateTo, sortBy } = query
  const details = and(
    foundBy(db, query.search),
    state && eq(documents.state, state),
    recipientsType && eq(documents.recipientsType, recipientsType),
    categoryId ? inCategory(db, view, categoryId) : undefined,
  )
  const { table, id, type, date, condition, lookUp } =
    'accountId' in view ? ofAccount(db, view, details) : ofRegions(db, view, details)
  const matching = and(
    condition,
    query.type && eq(type, query.type),
    dateFrom ? gte(date, dateFrom) : undefined,
    dateTo ? lte(date, dateTo) : undefined,
  )
  const sortKey = sortBy === 'publicationDate' ? date : lookUp(OTHER_SORT_COLUMNS[sortBy])
  const direction = query.sortType === 'asc' ? asc : desc
  const page = db
    .select({ id })
    .from(table)
    .where(matching)
    .orderBy(direction(sortKey), direction(id))
    .limit(query.maxItems)
    .offset(query.startFrom)
    .all()
  const counted = db.select({ total: count() }).from(table).where(matching).get()
  return { ids: page.map((row) => row.id as string), total: counted?.total ?? 0 }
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
  const { ids, total } = findPage(db, viewOf(context), query)
  const page = recordsById(db)
    .all({ ids: JSON.stringify(ids) })
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
  return {
    documents: toSummaries(db, page).map((summary) => withVisibleCategories(context, summary)),
    total,
  }
}
