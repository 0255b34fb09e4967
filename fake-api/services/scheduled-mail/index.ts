import { setImmediate as nextTurn } from 'node:timers/promises'
import { addMonths } from '~db/domain/dates'
import { inTransaction } from '~db/database'
import { world } from '~db/schema/world'
import type { PublicContext } from '~fake/world/context'
import { ApiError, found } from '~fake/world/errors'
import { announceDueDocuments } from '../documents/core/notifications'
import { publishFundEditions } from './fund-editions'
import { mailMonthlyOverview } from './monthly-overview'

/** Returns false if no month was waiting. */
function closeOneMonth(context: PublicContext): boolean {
  const { db, clock } = context
  const { seededOn, openMonth } = found(db.select().from(world).get(), 'Sandbox state')
  const month = openMonth ?? seededOn.slice(0, 7)
  const thisMonth = clock.today().slice(0, 7)
  if (month >= thisMonth) return false
  mailMonthlyOverview(context, month)
  const next = addMonths(month, 1)
  if (next === thisMonth) publishFundEditions(context)
  db.update(world).set({ openMonth: next }).run()
  return true
}

/**
 * Does what a nightly job would have done by now. A sandbox has no timers, since its clock can jump. Each month is a
 * transaction of its own, and other calls are answered between two.
 */
export async function sendDueMail(context: PublicContext): Promise<void> {
  const { db } = context
  while (inTransaction(db, () => closeOneMonth(context))) {
    await nextTurn()
    if (!db.$client.open) throw new ApiError(410, 'The sandbox was reset or deleted during this call')
  }
  inTransaction(db, () => announceDueDocuments(context))
}
