import { eq, inArray, isNotNull, not, or, type SQL, sql } from 'drizzle-orm'
import type { Db } from '~db/database'
import { containsWords, folded } from '~db/queries'
import { categories, documents, revisionFiles, revisions } from '~db/schema/documents'
import { files } from '~db/schema/files'
import { categoryVisibleIn, hasCategory, type View } from '../core/visibility'

/** In the title, in the file's name, or in the names of the files that were submitted. A draft's are not searched. */
export function foundBy(db: Db, search: string | undefined): SQL | undefined {
  const inOwnText = containsWords(documents.searchText, search)
  if (!inOwnText) return undefined
  const bySubmittedFiles = db
    .select({ id: documents.id })
    .from(revisionFiles)
    .innerJoin(revisions, eq(revisions.id, revisionFiles.revisionId))
    .innerJoin(documents, eq(documents.id, revisions.documentId))
    .innerJoin(files, eq(files.id, revisionFiles.fileId))
    .where(isNotNull(revisions.submittedAt))
    .groupBy(documents.id)
    .having(containsWords(folded(documents.searchText, sql`group_concat(${files.name}, ' ')`), search))
  return or(inOwnText, inArray(documents.id, bySubmittedFiles))
}

/** A document without a category is shown under 'Other', so that filter finds it too. */
export function inCategory(db: Db, view: View, categoryId: string): SQL | undefined {
  const category = db.select().from(categories).where(eq(categories.id, categoryId)).get()
  return or(
    hasCategory(db, eq(categories.id, categoryId), categoryVisibleIn(view)),
    category?.categoryName === 'Other' ? not(hasCategory(db)) : undefined,
  )
}
