import { addMonths } from '../../../db/domain/dates'
import { inTransaction } from '../../../db/database'
import { world } from '../../../db/schema/world'
import type { PublicContext } from '../../world/context'
import { found } from '../../world/errors'
import { announceDueDocuments } from '../documents/core/notifications'
import { publishFundEditions } from './fund-editions'
import { mailMonthlyOverview } from './monthly-overview'

/** Does what a nightly job would have done by now. A sandbox has no timers, since its clock can jump. */
export function sendDueMail(context: PublicContext): void {
  const { db, clock } = context
  inTransaction(db, () => {
    const { seededOn, openMonth } = found(db.select().from(world).get(), 'Sandbox state')
    const since = openMonth ?? seededOn.slice(0, 7)
    const thisMonth = clock.today().slice(0, 7)
    if (since < thisMonth) {
      for (let month = since; month < thisMonth; month = addMonths(month, 1)) mailMonthlyOverview(context, month)
      publishFundEditions(context)
      db.update(world).set({ openMonth: thisMonth }).run()
    }
    announceDueDocuments(context)
  })
}
