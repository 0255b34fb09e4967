// The CRM's directory. The portal's rows point here by id alone, because a record can vanish from Salesforce.
import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { REGIONS } from '~contract/common'
import { CASCADE, flag } from '../columns'

export const salesforceAccounts = sqliteTable('salesforce_accounts', {
  id: text().primaryKey(),
  name: text().notNull(),
  accountType: text().notNull(),
  region: text({ enum: REGIONS }).notNull(),
  country: text().notNull(),
})
export type DirectoryAccount = typeof salesforceAccounts.$inferSelect

export const salesforceContacts = sqliteTable('salesforce_contacts', {
  id: text().primaryKey(),
  /** In lower case, like a user's. It ties a contact to their portal user. */
  email: text().notNull().unique(),
  givenName: text().notNull(),
  middleName: text(),
  familyName: text().notNull(),
  jobTitle: text(),
  phone: text(),
  isAltis: flag(),
})
export type DirectoryContact = typeof salesforceContacts.$inferSelect

/** A consultant is a contact of several accounts, and an employee of none. */
export const salesforceRelations = sqliteTable(
  'salesforce_relations',
  {
    accountId: text()
      .notNull()
      .references(() => salesforceAccounts.id, CASCADE),
    contactId: text()
      .notNull()
      .references(() => salesforceContacts.id, CASCADE),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.contactId] })],
)
