import { eq } from 'drizzle-orm'
import type { Region } from '~contract/common'
import type { Assignment } from '~contract/managed-users'
import type { Db } from '~db/database'
import { accounts } from '~db/schema/people'
import { dealCaptains } from '~db/schema/process'

/** The accounts, in every region, of which a user is the relationship manager or a deal captain. */
export function assignmentsOf(db: Db, userId: string): (Assignment & { region: Region })[] {
  const columns = { clientAccountId: accounts.id, name: accounts.name, region: accounts.region }
  const managed = db.select(columns).from(accounts).where(eq(accounts.relationshipManagerId, userId))
  const captained = db
    .select(columns)
    .from(dealCaptains)
    .innerJoin(accounts, eq(accounts.id, dealCaptains.accountId))
    .where(eq(dealCaptains.userId, userId))
  return [
    ...managed.all().map((account) => ({ ...account, as: 'relationship manager' as const })),
    ...captained.all().map((account) => ({ ...account, as: 'deal captain' as const })),
  ].sort((a, b) => a.name.localeCompare(b.name, 'en-GB'))
}
