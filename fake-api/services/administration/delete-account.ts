import { and, eq, inArray, isNotNull, ne, notExists, notInArray, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import type { managedAccountsApi } from '../../../client/contract/managed-accounts'
import { inJsonList } from '../../../db/queries'
import { documentRecipients, documents, revisionFiles, revisions } from '../../../db/schema/documents'
import { files } from '../../../db/schema/files'
import { accounts } from '../../../db/schema/people'
import type { Handler } from '../../context'

export const deleteAccount: Handler<typeof managedAccountsApi.deleteAccount> = ({ db, account }) => {
  const other = alias(documentRecipients, 'other')
  const sharers = db
    .select()
    .from(other)
    .where(and(eq(other.documentId, documentRecipients.documentId), ne(other.accountId, account.id)))
  const unshared = db
    .select({ id: documentRecipients.documentId })
    .from(documentRecipients)
    .where(and(eq(documentRecipients.accountId, account.id), notExists(sharers)))
  const fileIds = [
    ...db.select({ id: documents.fileId }).from(documents).where(inArray(documents.id, unshared)).all(),
    ...db
      .select({ id: revisionFiles.fileId })
      .from(revisionFiles)
      .innerJoin(revisions, eq(revisions.id, revisionFiles.revisionId))
      .where(inArray(revisions.documentId, unshared))
      .all(),
  ].map(({ id }) => id)

  db.delete(documents).where(inArray(documents.id, unshared)).run()
  db.delete(accounts).where(eq(accounts.id, account.id)).run()
  // Download links die with their files. A form that was sent to several accounts is one file, and stays for the others.
  const stillUsed = db.select({ id: documents.fileId }).from(documents).where(isNotNull(documents.fileId))
  db.delete(files)
    .where(and(inJsonList(files.id, sql.placeholder('fileIds')), notInArray(files.id, stillUsed)))
    .run({ fileIds: JSON.stringify(fileIds) })
  return { message: 'Portal Account Deleted.' }
}
