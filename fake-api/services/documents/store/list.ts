import { and, eq, gte, lte, type SQL, sql } from 'drizzle-orm'
import type { documentsApi } from '../../../../client/contract/documents'
import type { ParsedRequestOf } from '../../../../client/contract/endpoint'
import type { Db } from '../../../../db/database'
import { inJsonList, preparedOnce } from '../../../../db/queries'
import { documents } from '../../../../db/schema/documents'
import type { Handler } from '../../../world/context'
import { badRequest } from '../../../world/errors'
import { toSummaries } from '../core/replies'
import { type View, viewOf, visibleIn, withVisibleCategories } from '../core/visibility'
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
    visibleIn(db, view),
    foundBy(db, query.search),
    type && eq(documents.type, type),
    state && eq(documents.state, state),
    recipientsType && eq(documents.recipientsType, recipientsType),
    categoryId ? inCategory(db, view, categoryId) : undefined,
    dateFrom ? gte(documents.publicationDate, dateFrom) : undefined,
    dateTo ? lte(documents.publicationDate, dateTo) : undefined,
  )
}

/** An index has all that the filters and the order need, so that only the page's own rows are read afterwards. */
function findPage(db: Db, view: View, query: Query): { ids: string[]; total: number } {
  // An account's documents have to be gathered before they can be sorted, and the count can share that work.
  // All documents are counted and paged quicker straight from an index.
  const sharing = sql.raw('accountId' in view ? 'materialized' : 'not materialized')
  const direction = sql.raw(query.sortType === 'asc' ? 'asc' : 'desc')
  const { ids, total } = db.get<{ ids: string; total: number }>(sql`
    with matching as ${sharing} (
      select ${documents.id} as id, ${SORT_COLUMNS[query.sortBy]} as sortKey
      from ${documents} where ${matching(db, view, query) ?? sql`true`}
    ), page as (
      select id from matching order by sortKey ${direction}, id ${direction}
      limit ${query.maxItems} offset ${query.startFrom}
    )
    select (select json_group_array(id) from page) as ids, (select count(*) from matching) as total`)
  return { ids: JSON.parse(ids) as string[], total }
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
