import { foreignKey, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { DOCUMENT_STATES, DOCUMENT_TYPES, IMPORTANCES, RECIPIENTS_TYPES } from '~contract/documents'
import { CASCADE, flag, SET_NULL } from '../columns'
import { files } from './files'
import { accounts, users } from './people'

export const categories = sqliteTable('categories', {
  id: text().primaryKey(),
  categoryName: text().notNull().unique(),
  isFinancial: flag(),
})

export const documents = sqliteTable(
  'documents',
  {
    id: text().primaryKey(),
    type: text({ enum: DOCUMENT_TYPES }).notNull(),
    title: text().notNull(),
    description: text(),
    descriptionWhatAndHow: text(),
    descriptionWhy: text(),
    /** The folded title and file name; see `documentSearchText`. */
    searchText: text().notNull(),
    recipientsType: text({ enum: RECIPIENTS_TYPES }).notNull(),
    /** The one account of a request or a client-specific document, which goes when the account goes. */
    clientId: text().references(() => accounts.id, CASCADE),
    importance: text({ enum: IMPORTANCES }).notNull().default('NORMAL'),
    isUrgent: flag(),
    isSensitive: flag(),
    publicationDate: text().notNull(),
    expirationDate: text(),
    fileId: text().references(() => files.id),
    state: text({ enum: DOCUMENT_STATES }),
    isClientInitiated: flag(),
    requestOrder: integer().notNull().default(0),
    createdBy: text().references(() => users.id, SET_NULL),
    updatedAt: text().notNull(),
  },
  (table) => [
    index('documents_published').on(table.publicationDate, table.id),
    // All that staff's list filters and counts by, so that it reads only the rows of its page.
    index('documents_kind').on(table.type, table.recipientsType, table.publicationDate, table.id, table.clientId),
    index('documents_state').on(table.state, table.updatedAt),
    index('documents_client').on(table.clientId, table.type),
    index('documents_file').on(table.fileId),
  ],
)
export type DocumentRecord = typeof documents.$inferSelect

/** Who may see a document. One with a `clientId` has a row here too. */
export const documentRecipients = sqliteTable(
  'document_recipients',
  {
    accountId: text()
      .notNull()
      .references(() => accounts.id, CASCADE),
    documentId: text()
      .notNull()
      .references(() => documents.id, CASCADE),
    // An index cannot span two tables, so triggers copy these from the document. Nothing else writes them.
    // Drizzle does not know of the triggers: a migration that rebuilds either table must drop them and make them again.
    documentType: text({ enum: DOCUMENT_TYPES }),
    publishedOn: text(),
    expiresOn: text(),
  },
  ({ accountId, documentId, documentType, publishedOn, expiresOn }) => [
    primaryKey({ columns: [accountId, documentId] }),
    index('document_recipients_document').on(documentId),
    index('document_recipients_list').on(accountId, publishedOn, documentId, documentType, expiresOn),
  ],
)

/** The recipients that are to be told of a scheduled document when its day comes. */
export const scheduledNotifications = sqliteTable(
  'scheduled_notifications',
  { accountId: text().notNull(), documentId: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.accountId, table.documentId] }),
    foreignKey({
      columns: [table.accountId, table.documentId],
      foreignColumns: [documentRecipients.accountId, documentRecipients.documentId],
    }).onDelete('cascade'),
  ],
)

export const documentCategories = sqliteTable(
  'document_categories',
  {
    documentId: text()
      .notNull()
      .references(() => documents.id, CASCADE),
    categoryId: text()
      .notNull()
      .references(() => categories.id, CASCADE),
  },
  (table) => [primaryKey({ columns: [table.documentId, table.categoryId] })],
)

/** A request starts with revision 1, and each revision request adds the next. */
export const revisions = sqliteTable(
  'revisions',
  {
    id: text().primaryKey(),
    documentId: text()
      .notNull()
      .references(() => documents.id, CASCADE),
    revisionNumber: integer().notNull(),
    state: text({ enum: DOCUMENT_STATES }).notNull(),
    revisionDescription: text(),
    clientComment: text(),
    createdAt: text().notNull(),
    submittedAt: text(),
    /** A name, which stays when the user is deleted. */
    submittedBy: text(),
    /** No client has added to the draft, so staff may see it. */
    isSavedByStaff: flag(),
  },
  (table) => [index('revisions_document').on(table.documentId)],
)

export const revisionFiles = sqliteTable(
  'revision_files',
  {
    revisionId: text()
      .notNull()
      .references(() => revisions.id, CASCADE),
    fileId: text()
      .notNull()
      .references(() => files.id, CASCADE),
  },
  (table) => [primaryKey({ columns: [table.revisionId, table.fileId] })],
)
