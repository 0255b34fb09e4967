import { and, count, eq, sql } from 'drizzle-orm'
import type { fundsApi } from '~contract/funds'
import { containsWords } from '~db/queries'
import { funds, shareClasses } from '~db/schema/funds'
import type { Handler } from '~fake/world/context'
import { fundRows, ofItsFund } from './rows'

export const listAllFunds: Handler<typeof fundsApi.listAllFunds> = ({ db }, { query }) => {
  const { search, assetClass, shareClass } = query
  const matching = and(
    containsWords(shareClasses.searchText, search),
    assetClass ? sql`${funds.assetClass} = ${assetClass} collate nocase` : undefined,
    shareClass ? eq(shareClasses.shareClass, shareClass.toUpperCase()) : undefined,
  )
  // The choices ignore the filters, so that choosing one does not hide the others.
  const assetClassRows = db.selectDistinct({ name: funds.assetClass }).from(funds).orderBy(funds.assetClass).all()
  const shareClassRows = db
    .selectDistinct({ name: shareClasses.shareClass })
    .from(shareClasses)
    .orderBy(shareClasses.shareClass)
    .all()
  return {
    funds: fundRows(db, matching, query, query),
    total:
      db.select({ total: count() }).from(shareClasses).innerJoin(funds, ofItsFund).where(matching).get()?.total ?? 0,
    assetClasses: assetClassRows.map(({ name }) => name),
    shareClasses: shareClassRows.map(({ name }) => name),
  }
}
