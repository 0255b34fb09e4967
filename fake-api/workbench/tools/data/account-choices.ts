import { and, desc, eq } from 'drizzle-orm'
import type { Db } from '~db/database'
import { accounts, memberships, users } from '~db/schema/people'
import { COMPANY_DOMAIN } from '~seeds/personas'
import type { AccountChoice } from '~workbench/protocol/data'

/** An account is visited by its own user with the lowest id, which is a persona if it has one, or else by the admin. */
export function accountChoices(db: Db): AccountChoice[] {
  const members = db
    .select({ accountId: memberships.accountId, email: users.email })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(memberships.role, 'General'), eq(users.enabled, true)))
    .orderBy(desc(users.id))
    .all()
  const visitors = new Map(members.map(({ accountId, email }) => [accountId, email]))
  return db
    .select({ id: accounts.id, name: accounts.name })
    .from(accounts)
    .orderBy(accounts.id)
    .all()
    .map((account) => ({ ...account, visitor: visitors.get(account.id) ?? `admin@${COMPANY_DOMAIN}` }))
}
