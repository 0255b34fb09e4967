import { eq, inArray, or, type SQL } from 'drizzle-orm'
import type { accountsApi, relationshipManager } from '~contract/accounts'
import type { Full } from '~contract/read'
import type { Db } from '~db/database'
import { folded } from '~db/queries'
import { type Account, accounts, memberships, users } from '~db/schema/people'
import { dealCaptains, processes } from '~db/schema/process'
import { availableWidgets, isStaff } from '~fake/access/standing'
import type { Context, Handlers } from '~fake/world/context'
import { fullName } from '~db/domain/names'

function linkedToCaller({ db, caller }: Context): SQL | undefined {
  const tiesIn = (table: typeof memberships | typeof dealCaptains): SQL =>
    inArray(accounts.id, db.select({ id: table.accountId }).from(table).where(eq(table.userId, caller.id)))
  return or(tiesIn(memberships), tiesIn(dealCaptains))
}

function accountsByName(db: Db, condition: SQL | undefined): Account[] {
  return db.select().from(accounts).where(condition).orderBy(folded(accounts.name)).all()
}

function relationshipManagerOf(db: Db, { relationshipManagerId }: Account): Full<typeof relationshipManager> | null {
  const manager = relationshipManagerId && db.select().from(users).where(eq(users.id, relationshipManagerId)).get()
  if (!manager) return null
  const abbreviation = fullName(manager).replace(/(\S)\S*\s*/gu, '$1')
  return { ...manager, abbreviation, base64Avatar: manager.avatar }
}

export const accountsHandlers: Handlers<typeof accountsApi> = {
  getUserDetails: ({ caller }) => ({
    ...caller,
    userId: caller.id,
    username: caller.email,
    fullName: fullName(caller),
  }),

  getOwnAvatar: ({ caller }) => ({ avatar: caller.avatar }),

  listOwnAccounts: (context) => accountsByName(context.db, linkedToCaller(context)),

  listSelectableAccounts(context) {
    const { db, caller } = context
    const inRegions = isStaff(caller) ? inArray(accounts.region, caller.regions) : undefined
    return accountsByName(db, or(linkedToCaller(context), inRegions))
  },

  getClientAccount: ({ db, account }) => ({
    ...account,
    base64Logo: account.logo,
    processType: db.select().from(processes).where(eq(processes.accountId, account.id)).get()?.type ?? null,
    isDealCaptain: account.callerIsDealCaptain,
    relationData: relationshipManagerOf(db, account),
  }),

  getClientAccountWidgets: ({ db, caller, account }) => ({
    externalRole: account.role,
    enabledWidgets: availableWidgets(db, caller, account),
  }),
}
