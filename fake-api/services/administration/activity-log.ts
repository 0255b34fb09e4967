import { and, count, desc, eq, gte, lte } from 'drizzle-orm'
import type { accountActivityApi } from '~contract/account-activity'
import { containsWords, folded } from '~db/queries'
import { activity } from '~db/schema/people'
import type { Handler } from '~fake/world/context'
import { badRequest } from '~fake/world/errors'
import { EVERY_ROW } from './paging'

export const listUserActions: Handler<typeof accountActivityApi.listUserActions> = ({ db, account }, { body }) => {
  const { kind, startFrom, maxItems = EVERY_ROW } = body
  const [from, until] = [body.from, body.until].map((instant) => instant && new Date(instant).toISOString())
  if (from && until && from > until) throw badRequest('The start date lies after the end date')
  const matching = and(
    eq(activity.accountId, account.id),
    kind && eq(activity.kind, kind),
    from ? gte(activity.occurredAt, from) : undefined,
    until ? lte(activity.occurredAt, until) : undefined,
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
