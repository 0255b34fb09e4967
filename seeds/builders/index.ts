import type { Db } from '~db/database'
import { toCalendarDate } from '~db/domain/dates'
import { world } from '~db/schema/world'
import { seedContext } from '../context'
import { buildAccounts } from './account'
import type { BuildContext, Builder } from './context'
import { buildDocuments } from './document'
import { buildFunds } from './fund'
import { buildRequests } from './request'
import { buildTransactions } from './transaction'
import { buildUsers } from './user'
import type { Kind, Made, Values } from './values'

const BUILDERS: { [Name in Kind]: Builder<Name> } = {
  account: buildAccounts,
  user: buildUsers,
  document: buildDocuments,
  request: buildRequests,
  fund: buildFunds,
  transaction: buildTransactions,
}

/** Takes `count` numbers from the sandbox's counter. They also seed the faker, so the same changes make the same things. */
export function buildContext(db: Db, now: Date, count: number): BuildContext {
  const [state] = db.select().from(world).all()
  if (!state) throw new Error('The database has not been seeded')
  const { profile, seed, seededOn, lastId } = state
  db.update(world)
    .set({ lastId: lastId + count })
    .run()
  return {
    ...seedContext(db, { profile, seed, today: toCalendarDate(now) }, lastId + 1),
    recipe: { profile, seed, today: seededOn },
    now: now.toISOString(),
    serial: lastId + 1,
  }
}

/** Call it within a transaction: it may throw a `DataError` halfway. */
export function build<Name extends Kind>(db: Db, now: Date, kind: Name, items: Values[Name][]): Made[Name][] {
  return BUILDERS[kind](buildContext(db, now, items.length), items)
}
