import { asc, desc, eq, sql, type SQL } from 'drizzle-orm'
import type { FundSort, masterlistFund } from '~contract/funds'
import type { Full } from '~contract/read'
import { foldText } from '~shared/text'
import type { Db } from '~db/database'
import { folded } from '~db/queries'
import { type FundRecord, funds, shareClasses, type ShareClassRecord } from '~db/schema/funds'
import { found } from '~fake/world/errors'

export const ofItsFund = eq(funds.subFundUPI, shareClasses.subFundUPI)

const LIST_COLUMNS = {
  isin: shareClasses.isin,
  fundName: funds.fundName,
  shareClass: shareClasses.shareClass,
  assetClass: funds.assetClass,
  category: funds.category,
  subCategory: funds.subCategory,
  currency: shareClasses.currency,
  ytd: shareClasses.ytd,
  aum: shareClasses.aum,
  nav: shareClasses.nav,
  navDate: shareClasses.navDate,
  launchDate: shareClasses.launchDate,
  leadPortfolioManager: funds.leadPortfolioManager,
  subFundUPI: funds.subFundUPI,
  ongoingCharges: shareClasses.ongoingCharges,
  score: funds.score,
  masterlistStatus: shareClasses.masterlistStatus,
}

type Row = Omit<Full<typeof masterlistFund>, 'status'> & Pick<ShareClassRecord, 'masterlistStatus'>

/** Within an asset class, names always run from A to Z. */
function orderOf({ sortBy, sortType }: FundSort): SQL[] {
  const direction = sortType === 'asc' ? asc : desc
  return sortBy === 'assetClass'
    ? [direction(funds.assetClass), asc(shareClasses.searchText)]
    : [direction(shareClasses.searchText)]
}

/** A share class is one letter, which nearly every name holds, so a whole name has many other matches. */
function exactNameFirst(search: string | undefined): SQL[] {
  if (!search) return []
  const names = [folded(funds.fundName), folded(funds.fundName, shareClasses.shareClass)]
  return [desc(sql`${foldText(search)} in ${names}`)]
}

export function fundRows(
  db: Db,
  matching: SQL | undefined,
  sort: FundSort,
  page?: { startFrom: number; maxItems: number; search?: string },
): Row[] {
  const rows = db
    .select(LIST_COLUMNS)
    .from(shareClasses)
    .innerJoin(funds, ofItsFund)
    .where(matching)
    .orderBy(...exactNameFirst(page?.search), ...orderOf(sort))
  return page ? rows.limit(page.maxItems).offset(page.startFrom).all() : rows.all()
}

export function findShareClass(db: Db, isin: string): FundRecord & ShareClassRecord {
  const row = db
    .select({ fund: funds, shareClass: shareClasses })
    .from(shareClasses)
    .innerJoin(funds, ofItsFund)
    .where(eq(shareClasses.isin, isin))
    .get()
  const { fund, shareClass } = found(row, 'Fund')
  return { ...fund, ...shareClass }
}
