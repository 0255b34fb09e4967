import { and, count, eq, inArray, ne, type SQL } from 'drizzle-orm'
import { type fundsApi, MAX_FUNDS_PER_LIST } from '~contract/funds'
import { fundFavourites, shareClasses } from '~db/schema/funds'
import type { AccountContext, Handler } from '~fake/world/context'
import { conflict } from '~fake/world/errors'
import { findShareClass, fundRows } from './rows'

function ofCaller({ caller, account }: AccountContext): SQL | undefined {
  return and(eq(fundFavourites.userId, caller.id), eq(fundFavourites.accountId, account.id))
}

export const listWatchlist: Handler<typeof fundsApi.listWatchlist> = (context, { query }) => {
  const watched = context.db.select({ isin: fundFavourites.isin }).from(fundFavourites).where(ofCaller(context))
  return { data: fundRows(context.db, inArray(shareClasses.isin, watched), query) }
}

/** Like removing, it can be repeated: a client that never saw the reply may safely ask again. */
export const addFundFavourite: Handler<typeof fundsApi.addFundFavourite> = (context, { params }) => {
  const { db, caller, account } = context
  const { isin } = findShareClass(db, params.id)
  const others = db
    .select({ total: count() })
    .from(fundFavourites)
    .where(and(ofCaller(context), ne(fundFavourites.isin, isin)))
    .get()
  if ((others?.total ?? 0) >= MAX_FUNDS_PER_LIST)
    throw conflict(`A watchlist holds at most ${MAX_FUNDS_PER_LIST} funds`)
  db.insert(fundFavourites).values({ userId: caller.id, accountId: account.id, isin }).onConflictDoNothing().run()
  return { message: 'Favourite added' }
}

export const removeFundFavourite: Handler<typeof fundsApi.removeFundFavourite> = (context, { params }) => {
  const { isin } = findShareClass(context.db, params.id)
  context.db
    .delete(fundFavourites)
    .where(and(ofCaller(context), eq(fundFavourites.isin, isin)))
    .run()
  return { message: 'Favourite removed' }
}
