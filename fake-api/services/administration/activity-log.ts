import { and, count, desc, eq, gte, lte } from 'drizzle-orm'
import type { accountActivityApi } from '../../../client/contract/account-activity'
import { startOfDay } from '../../../db/dates'
import { containsWords, folded } from '../../../db/queries'
import { activity } from '../../../db/schema/people'
import type { Handler } from '../../context'
import { badRequest } from '../../errors'
import { EVERY_ROW } from './paging'

export const listUserActions: Handler<typeof accountActivityApi.listUserActions> = ({ db, account }, { body }) => {
  const { kind, dateFrom, dateTo, startFrom, maxItems = EVERY_ROW } = body
  if (dateFrom && dateTo && dateFrom > dateTo) throw badRequest('The start date lies after the end date')
  const matching = and(
    eq(activity.accountId, account.id),
    kind && eq(activity.kind, kind),
    dateFrom ? gte(activity.occurredAt, startOfDay(dateFrom)) : undefined,
    dateTo ? lte(activity.occurredAt, `${dateTo}T23:59:59.999Z`) : undefined,
    containsWords(folded(activity.userName, activity.userEmail, activity.description), body.search),
  )
  return {
    actions: db
      .select()
      .from(activity)
      .where(matching)
      .orderBy(desc(activity.occurredAt), desc(activity.id))
      .limit(maxItems)
      .offset(startFrom)
      .all(),
    total: db.select({ total: count() }).from(activity).where(matching).get()?.total ?? 0,
  }
}
