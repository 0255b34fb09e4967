import { eq, inArray } from 'drizzle-orm'
import type { fundsApi } from '~contract/funds'
import { insertAll } from '~db/queries'
import { myFunds, shareClasses } from '~db/schema/funds'
import { recordActivity } from '~fake/world/activity'
import type { Handler } from '~fake/world/context'
import { badRequest } from '~fake/world/errors'
import { fundRows } from './rows'

export const listMyFunds: Handler<typeof fundsApi.listMyFunds> = ({ db, account }, { query }) => {
  const own = db.select({ isin: myFunds.isin }).from(myFunds).where(eq(myFunds.accountId, account.id))
  return { data: fundRows(db, inArray(shareClasses.isin, own), query), location: account.country }
}

export const updateMyFunds: Handler<typeof fundsApi.updateMyFunds> = (context, { body }) => {
  const { db, account, caller } = context
  const isins = [...new Set(body.isinsToUpdate)]
  const known = db.select({ isin: shareClasses.isin }).from(shareClasses).where(inArray(shareClasses.isin, isins)).all()
  const unknown = isins.find((isin) => !known.some((row) => row.isin === isin))
  if (unknown !== undefined) throw badRequest(`No fund has the ISIN '${unknown}'`)
  db.delete(myFunds).where(eq(myFunds.accountId, account.id)).run()
  insertAll(
    db,
    myFunds,
    isins.map((isin) => ({ accountId: account.id, isin })),
  )
  if (caller.isInternal) recordActivity(context, account.id, 'STAFF_CHANGE', 'Changed My funds')
  return { message: 'My funds updated' }
}
