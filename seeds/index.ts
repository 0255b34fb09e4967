import { inTransaction, migrateDatabase, openDatabase } from '~db/database'
import { world } from '~db/schema/world'
import { seedAccounts } from './accounts'
import { seedAdministration } from './administration'
import { seedContent } from './content'
import { type SeedContext, seedContext } from './context'
import { seedDocuments } from './documents'
import { seedFunds } from './funds'
import { seedPortfolios } from './portfolio'
import { seedProcesses } from './processes'
import type { Recipe } from './profiles'
import { seedUsers } from './users'

const STEPS: ((context: SeedContext) => void)[] = [
  seedAccounts,
  seedUsers,
  seedProcesses,
  seedDocuments,
  seedFunds,
  seedContent,
  seedPortfolios,
  seedAdministration,
]

export const PORTFOLIO_STEP = STEPS.indexOf(seedPortfolios)

/** A serialised database. The same recipe always gives the same data. */
export function buildTemplate({ profile, seed, today }: Recipe): Buffer {
  const db = openDatabase(':memory:')
  migrateDatabase(db)
  inTransaction(db, () => {
    db.insert(world).values({ profile, seed, seededOn: today }).run()
    STEPS.forEach((step, index) => step(seedContext(db, { profile, seed, today }, index)))
  })
  db.$client.exec('analyze')
  const template = db.$client.serialize()
  db.$client.close()
  return template
}
