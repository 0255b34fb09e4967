import { isNotNull } from 'drizzle-orm'
import type { fundsApi } from '~contract/funds'
import { shareClasses } from '~db/schema/funds'
import type { Handlers } from '~fake/world/context'
import { notFound } from '~fake/world/errors'
import { listAllFunds } from './all-funds'
import { getFundDetails } from './details'
import { getLatestFundDocuments, getMasterlistFactsheet } from './documents'
import { listMyFunds, updateMyFunds } from './my-funds'
import { findShareClass, fundRows } from './rows'
import { addFundFavourite, listWatchlist, removeFundFavourite } from './watchlist'

export const fundsHandlers: Handlers<typeof fundsApi> = {
  listMyFunds,
  updateMyFunds,
  listAllFunds,
  listWatchlist,
  addFundFavourite,
  removeFundFavourite,
  getFundDetails,
  getLatestFundDocuments,
  getMasterlistFactsheet,

  getSfdrArticle: ({ db }, { params, body }) => {
    const { subFundUPI, sfdrInfo } = findShareClass(db, params.id)
    if (subFundUPI !== body.subFundUPI) throw notFound('Sub-fund')
    return { sfdrInfo }
  },

  getWholesaleMasterlist: ({ db }) => {
    const listed = fundRows(db, isNotNull(shareClasses.masterlistStatus), { sortBy: 'assetClass', sortType: 'asc' })
    return { funds: listed.map((row) => ({ ...row, status: row.masterlistStatus as string })) }
  },
}
