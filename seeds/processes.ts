import { eq } from 'drizzle-orm'
import { addDays, startOfDay } from '~db/domain/dates'
import { insertAll } from '~db/queries'
import { accounts } from '~db/schema/people'
import { dealCaptains, processes, workstreams } from '~db/schema/process'
import type { SeedContext } from './context'
import { ACCOUNT_IDS } from './personas'

const PROCESSES = [
  {
    accountId: ACCOUNT_IDS.pension,
    type: 'transition',
    generalGoal:
      'Move the matching portfolio to the new liability hedge and the return portfolio to its new strategic mix, without time out of the market.',
  },
  {
    accountId: ACCOUNT_IDS.insurer,
    type: 'onboarding',
    generalGoal: 'Complete due diligence, sign the management agreement and fund the euro credit mandate.',
  },
] as const

export function storeProcess(
  { db, today }: SeedContext,
  process: Omit<typeof processes.$inferInsert, 'updatedAt'>,
): void {
  const { accountId } = process
  db.insert(processes)
    .values({ ...process, updatedAt: startOfDay(addDays(today, -3)) })
    .run()
  insertAll(db, workstreams, [
    {
      accountId,
      type: 'legal',
      title: 'Legal',
      description: 'Due diligence, the management agreement and the investment guidelines.',
      startDate: addDays(today, -28),
      endDate: addDays(today, 21),
    },
    {
      accountId,
      type: 'operational',
      title: 'Operational',
      description: 'Custody accounts, settlement instructions, reporting and the transfer of assets.',
      startDate: addDays(today, -7),
      endDate: addDays(today, 56),
    },
  ])
  const userId = db.select().from(accounts).where(eq(accounts.id, accountId)).get()?.relationshipManagerId
  if (userId) db.insert(dealCaptains).values({ accountId, userId }).run()
}

export function seedProcesses(context: SeedContext): void {
  for (const process of PROCESSES) storeProcess(context, process)
}
