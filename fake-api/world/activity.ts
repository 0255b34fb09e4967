import { insertAll } from '~db/queries'
import { activity } from '~db/schema/people'
import type { Context } from './context'
import { fullName } from '~db/domain/names'

export function recordActivity(
  { db, clock, caller }: Pick<Context, 'db' | 'clock' | 'caller'>,
  accountId: string,
  kind: (typeof activity.$inferInsert)['kind'],
  description: string,
): void {
  insertAll(db, activity, [
    {
      accountId,
      kind,
      description,
      userName: fullName(caller),
      userEmail: caller.email,
      occurredAt: clock.instant(),
    },
  ])
}
