import { and, eq } from 'drizzle-orm'
import { mandateCodeInUse, mandateKey } from '~contract/account-fields'
import { insertAll } from '~db/queries'
import { accounts, users } from '~db/schema/people'
import { salesforceAccounts } from '~db/schema/salesforce'
import { PORTFOLIO_STEP } from '..'
import { type AccountSeed, mandateCodeOf, storeAccounts, widgetsOf } from '../accounts'
import { seedContext } from '../context'
import { inventInstitution } from '../institutions'
import { simulateMarket, storePortfolio } from '../portfolio'
import { mandateFor } from '../portfolio/mandates'
import { storeProcess } from '../processes'
import { type Builder, DataError } from './context'

const HISTORY_MONTHS = 12
const GOAL = 'Agree the contracts, and set up custody and reporting.'

export const buildAccounts: Builder<'account'> = ({ db, recipe, serial, today }, items) => {
  // The same draws as the seeds made, so that new books have the prices that are stored.
  const { economy, securities } = simulateMarket(seedContext(db, recipe, PORTFOLIO_STEP))
  const context = seedContext(db, { ...recipe, today }, serial)
  const staff = db
    .select()
    .from(users)
    .where(
      and(
        eq(users.isInternal, true),
        eq(users.enabled, true),
        eq(users.isAdmin, false),
        eq(users.isContributor, false),
      ),
    )
    .all()
  const codes = db.select({ code: accounts.mandateCode }).from(accounts).all()
  const taken = new Set(codes.map(({ code }) => mandateKey(code)))

  const seeds = items.map(({ historyMonths, process, ...given }, index): AccountSeed => {
    const { region = 'NL', accountType = 'Pension fund' } = given
    if (accountType === 'Wholesale' && historyMonths)
      throw new DataError('historyMonths', 'A wholesale account has no portfolio')
    const institution = { ...inventInstitution(context.faker, region, accountType), ...given }
    const mandateCode = given.mandateCode ?? mandateCodeOf(institution, serial + index)
    if (taken.has(mandateKey(mandateCode))) throw new DataError('mandateCode', mandateCodeInUse(mandateCode))
    taken.add(mandateKey(mandateCode))
    return {
      id: `acc-${serial + index}`,
      widgets: [...widgetsOf(accountType), ...(process ? (['PROCESS'] as const) : [])],
      relationshipManagerId: (staff.find(({ regions }) => regions.includes(region)) ?? staff[0])?.id,
      ...institution,
      mandateCode,
    }
  })
  const made = storeAccounts(context, seeds)
  insertAll(
    db,
    salesforceAccounts,
    made.map((account) => ({ ...account, id: account.salesforceId ?? account.id })),
  )
  return made.map((account, index) => {
    const { id, name, mandateCode } = account
    const { historyMonths: months = HISTORY_MONTHS, process } = items[index] ?? {}
    const mandate = months > 0 && mandateFor(context.faker, account, securities)
    if (mandate) storePortfolio(context, id, { ...mandate, months }, economy)
    if (process) storeProcess(context, { accountId: id, type: process, generalGoal: GOAL })
    return { id, name, mandateCode }
  })
}
