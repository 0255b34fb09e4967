import { and, asc, desc, eq, getTableColumns, gte, lte, sql } from 'drizzle-orm'
import type { documentsApi, DocumentSummary } from '../../../../client/contract/documents'
import type { ParsedRequestOf } from '../../../../client/contract/endpoint'
import type { Db } from '../../../../db/database'
import { keptUntilWrite } from '../../../../db/kept-until-write'
import { containsWords, inJsonList, preparedOnce } from '../../../../db/queries'
import { categories, documents } from '../../../../db/schema/documents'
import type { Handler } from '../../../world/context'
import { badRequest } from '../../../world/errors'
import { toSummaries } from '../core/replies'
import { categoryVisibleIn, hasCategory, type View, viewOf, visibleIn, withVisibleCategories } from '../core/visibility'

type Selection = Omit<ParsedRequestOf<typeof documentsApi.listDocuments>['query'], 'startFrom' | 'maxItems'>

const SORT_COLUMNS = {
  publicationDate: documents.publicationDate,
  title: documents.searchText,
  updatedDate: documents.updatedAt,
  requestOrder: documents.requestOrder,
}

const rowId = sql<number>`${documents}.rowid`

function matchingRows(db: Db, view: View, selection: Selection): number[] {
  const { type, state, recipientsType, categoryId, dateFrom, dateTo } = selection
  const matching = and(
    visibleIn(db, view),
    containsWords(documents.searchText, selection.search),
    type && eq(documents.type, type),
    state && eq(documents.state, state),
    recipientsType && eq(documents.recipientsType, recipientsType),
    categoryId ? hasCategory(db, eq(categories.id, categoryId), categoryVisibleIn(view)) : undefined,
    dateFrom ? gte(documents.publicationDate, dateFrom) : undefined,
    dateTo ? lte(documents.publicationDate, dateTo) : undefined,
  )
  const direction = selection.sortType === 'asc' ? asc : desc
  const query = db
    .select({ rowId })
    .from(documents)
    .where(matching)
    .orderBy(direction(SORT_COLUMNS[selection.sortBy]), direction(documents.id))
    .toSQL()
  return db.$client.prepare<unknown[], number>(query.sql).pluck().all(query.params)
}

/** The total costs a pass over all matches anyway. Keeping their order as well makes every later page cheap. */
const keptRows = keptUntilWrite<number[]>(32)

const keptSummaries = keptUntilWrite<Map<number, DocumentSummary>>(1)

const recordsByRow = preparedOnce((db) =>
  db
    .select({ ...getTableColumns(documents), rowId })
    .from(documents)
    .where(inJsonList(rowId, sql.placeholder('rows')))
    .prepare(),
)

/** A summary is the same for every caller, so each is built once. */
function summariesOf(db: Db, rows: number[]): DocumentSummary[] {
  const known = keptSummaries(db, 'all', () => new Map())
  const unread = rows.filter((row) => !known.has(row))
  if (unread.length > 0) {
    const records = recordsByRow(db).all({ rows: JSON.stringify(unread) })
    const summaries = toSummaries(db, records)
    records.forEach((record, index) => known.set(record.rowId, summaries[index] as DocumentSummary))
  }
  return rows.map((row) => known.get(row) as DocumentSummary)
}

export const listDocuments: Handler<typeof documentsApi.listDocuments> = (context, { query }) => {
  const { db } = context
  const { startFrom, maxItems, ...selection } = query
  if (query.dateFrom && query.dateTo && query.dateFrom > query.dateTo)
    throw badRequest('The start date lies after the end date')
  const view = viewOf(context)
  const rows = keptRows(db, JSON.stringify([view, selection]), () => matchingRows(db, view, selection))
  const page = summariesOf(db, rows.slice(startFrom, startFrom + maxItems))
  return { documents: page.map((summary) => withVisibleCategories(context, summary)), total: rows.length }
}
