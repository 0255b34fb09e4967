import { and, eq, inArray, ne, notExists } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import type { managedAccountsApi } from '~contract/managed-accounts'
import { documentRecipients, documents, revisionFiles, revisions } from '~db/schema/documents'
import { accounts } from '~db/schema/people'
import type { Handler } from '~fake/world/context'
import { dropUnusedFiles } from '../documents/core/records'
import { rememberRegion } from './memberships'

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
  ].flatMap(({ id }) => id ?? [])

  rememberRegion(db, account.id)
  db.delete(documents).where(inArray(documents.id, unshared)).run()
  db.delete(accounts).where(eq(accounts.id, account.id)).run()
  dropUnusedFiles(db, fileIds)
  return { message: 'Portal Account Deleted.' }
}
