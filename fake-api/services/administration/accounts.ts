import { and, eq, ne, sql } from 'drizzle-orm'
import { type AccountFields, mandateCodeInUse, mandateKey } from '~contract/account-fields'
import type { managedAccountsApi } from '~contract/managed-accounts'
import { STARTING_WIDGETS, widgetRows } from '~db/domain/default-widgets'
import { insertAll } from '~db/queries'
import { type Account, accounts, accountWidgets, users } from '~db/schema/people'
import { salesforceAccounts } from '~db/schema/salesforce'
import { managedBy } from '~fake/access/managed-users'
import type { Context, Handlers } from '~fake/world/context'
import { ApiError, badRequest, conflict, forbidden } from '~fake/world/errors'
import { uploadedImage } from '../shared/images'
import { listManagedAccounts } from './account-list'
import { addContacts, listAccountUsers, updateAccountUsers } from './account-users'
import { changedFields, inWords, recordChange } from './changes'
import { deleteAccount } from './delete-account'
import { directoryAccount } from './salesforce'

const FIELD_LABELS: Record<keyof AccountFields, string> = {
  name: 'name',
  mandateCode: 'mandate code',
  service: 'service',
  portfolioId: 'portfolio ID',
  accountType: 'client segment',
  region: 'region',
  country: 'country',
  relationshipManagerId: 'relationship manager',
}

function checkFields({ db, caller }: Context, fields: Partial<AccountFields>, current?: Account): void {
  const { region, mandateCode, relationshipManagerId: managerId } = fields
  if (region && !caller.regions.includes(region)) throw forbidden(`${region} is not one of your regions`)
  if (mandateCode) {
    const sameCode = eq(sql`replace(replace(${accounts.mandateCode}, '-', ''), '_', '')`, mandateKey(mandateCode))
    const twin = db
      .select({ id: accounts.id })
      .from(accounts)
      .where(and(sameCode, current && ne(accounts.id, current.id)))
    if (twin.get()) throw conflict(mandateCodeInUse(mandateCode))
  }
  if (managerId && managerId !== current?.relationshipManagerId) {
    const eligible = and(
      eq(users.id, managerId),
      eq(users.isInternal, true),
      eq(users.enabled, true),
      managedBy(db, caller),
    )
    if (!db.select({ id: users.id }).from(users).where(eligible).get()) {
      throw badRequest('The relationship manager must be an enabled internal user in your regions')
    }
  }
}

/** Returns the labels of the fields that changed. */
function save({ db }: Context, account: Account, fields: Partial<AccountFields>): string[] {
  const changed = changedFields(FIELD_LABELS, account, fields)
  if (changed.length > 0) db.update(accounts).set(fields).where(eq(accounts.id, account.id)).run()
  return changed
}

export const managedAccountsHandlers: Handlers<typeof managedAccountsApi> = {
  listManagedAccounts,
  listAccountUsers,
  updateAccountUsers,
  deleteAccount,

  createAccount(context, { body: { salesforceAccountId, users: contacts, ...fields } }) {
    const { db, clock, nextId } = context
    checkFields(context, fields)
    const salesforceId = directoryAccount(context, salesforceAccountId).id
    const account = db
      .insert(accounts)
      .values({ ...fields, id: nextId('acc'), salesforceId, createdAt: clock.instant() })
      .returning()
      .get()
    insertAll(db, accountWidgets, widgetRows(account.id, STARTING_WIDGETS))
    recordChange(context, account.id, 'Created the account')
    addContacts(context, account, contacts)
    return { clientAccountId: account.id }
  },

  updateAccount(context, { body: { clientAccountId, ...fields } }) {
    checkFields(context, fields, context.account)
    const changed = save(context, context.account, fields)
    if (changed.length > 0) recordChange(context, clientAccountId, `Changed the ${inWords(changed)}`)
    return {}
  },

  refreshAccount(context) {
    const { db, account } = context
    const source =
      account.salesforceId &&
      db.select().from(salesforceAccounts).where(eq(salesforceAccounts.id, account.salesforceId)).get()
    if (!source) throw new ApiError(404, 'Unable to update information. Account not found in Salesforce.')
    // Not the region: that decides which staff have access, so only an admin changes it.
    const changed = save(context, account, {
      name: source.name,
      accountType: source.accountType,
      country: source.country,
    })
    if (changed.length === 0) return { status: 'UP_TO_DATE' }
    recordChange(context, account.id, `Refreshed the ${inWords(changed)} from Salesforce`)
    return { status: 'UPDATED' }
  },

  setAccountLogo(context, { body }) {
    const { db, account } = context
    const logo = uploadedImage(context, body)
    db.update(accounts).set({ logo }).where(eq(accounts.id, account.id)).run()
    if (logo !== account.logo) recordChange(context, account.id, logo ? 'Changed the logo' : 'Removed the logo')
    return {}
  },
}
