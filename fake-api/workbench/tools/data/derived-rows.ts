// What follows from a raw change, and that nobody should have to spell out.
import { eq } from 'drizzle-orm'
import type { SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { Db } from '~db/database'
import { documentSearchText } from '~db/domain/document-search-text'
import { type DocumentRecord, documentRecipients, documents } from '~db/schema/documents'
import { files } from '~db/schema/files'
import { credentials } from '~db/schema/identity'
import { users } from '~db/schema/people'
import { buildContext } from '~seeds/builders'
import { credentialsOf } from '~seeds/users'

export function renewSearchTexts(db: Db, rows: DocumentRecord[]): void {
  for (const { id, title, fileId } of rows) {
    const file = fileId === null ? undefined : db.select().from(files).where(eq(files.id, fileId)).get()
    db.update(documents)
      .set({ searchText: documentSearchText(title, file?.name) })
      .where(eq(documents.id, id))
      .run()
  }
}

/** Runs after the whole list, which may itself have added these rows, or deleted what they belong to. */
export function completeInserted(db: Db, now: Date, table: SQLiteTable, id: string): void {
  if (table === users && db.select().from(users).where(eq(users.id, id)).get())
    db.insert(credentials)
      .values(credentialsOf(buildContext(db, now, 0), { id }))
      .onConflictDoNothing()
      .run()
  const accountId = table === documents && db.select().from(documents).where(eq(documents.id, id)).get()?.clientId
  if (accountId) db.insert(documentRecipients).values({ accountId, documentId: id }).onConflictDoNothing().run()
}
