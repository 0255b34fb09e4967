import { and, eq, sql } from 'drizzle-orm'
import type { ExternalRole, Region } from '~contract/common'
import type { Full } from '~contract/read'
import type { widgetSetting } from '~contract/widgets'
import { mayUseWidget } from '~shared/visibility'
import type { Db } from '~db/database'
import { preparedOnce } from '~db/queries'
import { accounts, accountWidgets, memberships, type User } from '~db/schema/people'
import { dealCaptains } from '~db/schema/process'
import type { AccountAccess } from '~fake/world/context'

const accountId = sql.placeholder('accountId')
const userId = sql.placeholder('userId')

const accountWithTies = preparedOnce((db) =>
  db
    .select({ account: accounts, role: memberships.role, captainId: dealCaptains.userId })
    .from(accounts)
    .leftJoin(memberships, and(eq(memberships.accountId, accounts.id), eq(memberships.userId, userId)))
    .leftJoin(dealCaptains, and(eq(dealCaptains.accountId, accounts.id), eq(dealCaptains.userId, userId)))
    .where(eq(accounts.id, accountId))
    .prepare(),
)

const enabledWidgets = preparedOnce((db) =>
  db
    .select()
    .from(accountWidgets)
    .where(and(eq(accountWidgets.accountId, accountId), eq(accountWidgets.enabled, true)))
    .prepare(),
)

export function isStaff(user: User): boolean {
  return user.isAdmin || user.isContributor
}

export function isStaffOf(user: User, region: Region): boolean {
  return isStaff(user) && user.regions.includes(region)
}

export function availableWidgets(
  db: Db,
  user: Pick<User, 'isInternal'>,
  account: { id: string; role: ExternalRole },
): (Full<typeof widgetSetting> & typeof accountWidgets.$inferSelect)[] {
  return enabledWidgets(db)
    .all({ accountId: account.id })
    .filter((widget) => mayUseWidget(widget, { isInternal: user.isInternal, role: account.role }))
}

/** Undefined when the account does not exist or the user has no tie to it. */
export function standingWith(db: Db, user: User, id: string): AccountAccess | undefined {
  const row = accountWithTies(db).get({ accountId: id, userId: user.id })
  if (!row) return undefined
  const callerIsStaff = isStaffOf(user, row.account.region)
  const callerIsDealCaptain = row.captainId !== null
  if (!row.role && !callerIsStaff && !callerIsDealCaptain) return undefined
  const role = row.role ?? 'General'
  const widgets = availableWidgets(db, user, { id, role }).map(({ widgetCode }) => widgetCode)
  return { ...row.account, role, callerIsStaff, callerIsDealCaptain, widgets }
}
