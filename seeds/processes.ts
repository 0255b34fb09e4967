import { eq } from 'drizzle-orm'
import { DEFAULT_WORKSTREAMS } from '~contract/process'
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

const DAYS_FROM_TODAY = { legal: { start: -28, end: 21 }, operational: { start: -7, end: 56 } }

export function storeProcess(
  { db, today }: SeedContext,
  process: Omit<typeof processes.$inferInsert, 'updatedAt'>,
): void {
  const { accountId } = process
  db.insert(processes)
    .values({ ...process, updatedAt: startOfDay(addDays(today, -3)) })
    .run()
  const planned = DEFAULT_WORKSTREAMS.map((workstream) => {
    const { start, end } = DAYS_FROM_TODAY[workstream.type]
    return { ...workstream, accountId, startDate: addDays(today, start), endDate: addDays(today, end) }
  })
  insertAll(db, workstreams, planned)
  const userId = db.select().from(accounts).where(eq(accounts.id, accountId)).get()?.relationshipManagerId
  if (userId) db.insert(dealCaptains).values({ accountId, userId }).run()
}

export function seedProcesses(context: SeedContext): void {
  for (const process of PROCESSES) storeProcess(context, process)
}
