import { and, count, eq, inArray } from 'drizzle-orm'
import type { salesforceApi } from '~contract/salesforce'
import type { Db } from '~db/database'
import { containsWords, folded } from '~db/queries'
import { accounts, type User, users } from '~db/schema/people'
import {
  type DirectoryAccount,
  type DirectoryContact,
  salesforceAccounts,
  salesforceContacts,
  salesforceRelations,
} from '~db/schema/salesforce'
import type { Context, Handlers } from '~fake/world/context'
import { found } from '~fake/world/errors'
import { fullName } from '~db/domain/names'

/** One outside the caller's regions is not found either. */
export function directoryAccount({ db, caller }: Context, id: string): DirectoryAccount {
  const inReach = and(eq(salesforceAccounts.id, id), inArray(salesforceAccounts.region, caller.regions))
  return found(db.select().from(salesforceAccounts).where(inReach).get(), 'Salesforce account')
}

/** Each with their portal user, if they have one. */
export function contactsOf(
  db: Db,
  salesforceAccountId: string | null,
): { contact: DirectoryContact; user: User | null }[] {
  if (salesforceAccountId === null) return []
  return db
    .select({ contact: salesforceContacts, user: users })
    .from(salesforceRelations)
    .innerJoin(salesforceContacts, eq(salesforceContacts.id, salesforceRelations.contactId))
    .leftJoin(users, eq(users.email, salesforceContacts.email))
    .where(eq(salesforceRelations.accountId, salesforceAccountId))
    .orderBy(folded(salesforceContacts.givenName, salesforceContacts.familyName), salesforceContacts.id)
    .all()
}

export const salesforceHandlers: Handlers<typeof salesforceApi> = {
  listSalesforceAccounts({ db, caller }, { query }) {
    const matching = and(
      inArray(salesforceAccounts.region, caller.regions),
      containsWords(folded(salesforceAccounts.name, salesforceAccounts.id), query.search),
    )
    const page = db
      .select()
      .from(salesforceAccounts)
      .where(matching)
      .orderBy(folded(salesforceAccounts.name), salesforceAccounts.id)
      .limit(query.maxItems)
      .offset(query.startFrom)
      .all()
    const mandates = db
      .select({ salesforceId: accounts.salesforceId, code: accounts.mandateCode })
      .from(accounts)
      .where(
        and(
          inArray(accounts.region, caller.regions),
          inArray(
            accounts.salesforceId,
            page.map(({ id }) => id),
          ),
        ),
      )
      .orderBy(accounts.mandateCode)
      .all()
    return {
      accounts: page.map((account) => ({
        ...account,
        salesforceAccountId: account.id,
        mandateCodes: mandates.filter(({ salesforceId }) => salesforceId === account.id).map(({ code }) => code),
      })),
      total: db.select({ total: count() }).from(salesforceAccounts).where(matching).get()?.total ?? 0,
    }
  },

  listSalesforceContacts(context, { body }) {
    const salesforceId = body.salesforceAccountId
      ? directoryAccount(context, body.salesforceAccountId).id
      : (context.account?.salesforceId ?? null)
    return contactsOf(context.db, salesforceId).map(({ contact, user }) => ({
      ...contact,
      contactId: contact.id,
      contactName: fullName(contact),
      userId: user?.id ?? null,
    }))
  },
}
