import { eq, sql } from 'drizzle-orm'
import type { documentDetails, documentSummary, revision as revisionSchema, storedFile } from '~contract/documents'
import type { Full } from '~contract/read'
import type { Db } from '~db/database'
import { inJsonList, preparedOnce } from '~db/queries'
import { categories, documentCategories, type DocumentRecord, revisionFiles, revisions } from '~db/schema/documents'
import { files } from '~db/schema/files'

const ids = sql.placeholder('ids')
const storedFileColumns = { fileId: files.id, name: files.name, size: files.size }

const categoriesOf = preparedOnce((db) =>
  db
    .select({ documentId: documentCategories.documentId, category: categories })
    .from(documentCategories)
    .innerJoin(categories, eq(categories.id, documentCategories.categoryId))
    .where(inJsonList(documentCategories.documentId, ids))
    .prepare(),
)

const filesById = preparedOnce((db) =>
  db.select(storedFileColumns).from(files).where(inJsonList(files.id, ids)).prepare(),
)

function ownFiles(db: Db, records: DocumentRecord[]): Full<typeof storedFile>[] {
  return filesById(db).all({ ids: JSON.stringify(records.map(({ fileId }) => fileId)) })
}

export function toSummaries(db: Db, records: DocumentRecord[]): Full<typeof documentSummary>[] {
  const links = categoriesOf(db).all({ ids: JSON.stringify(records.map(({ id }) => id)) })
  const names = new Map(ownFiles(db, records).map(({ fileId, name }) => [fileId, name]))
  return records.map((record) => ({
    documentId: record.id,
    categories: links.filter(({ documentId }) => documentId === record.id).map(({ category }) => category),
    updatedDate: record.updatedAt,
    fileName: names.get(record.fileId ?? '') ?? null,
    isRequested: record.state === 'NNIP_REQUESTED' || record.state === 'CLIENT_SUBMISSION_IN_PROGRESS',
    // Last, because V8 is several times slower at adding fields to a copy.
    ...record,
  }))
}

export function revisionsOf(db: Db, documentId: string): Full<typeof revisionSchema>[] {
  const rows = db.select().from(revisions).where(eq(revisions.documentId, documentId)).orderBy(revisions.revisionNumber)
  return rows.all().map((revision) => ({
    ...revision,
    createdDate: revision.createdAt,
    submittedDate: revision.submittedAt,
    files: db
      .select(storedFileColumns)
      .from(revisionFiles)
      .innerJoin(files, eq(files.id, revisionFiles.fileId))
      .where(eq(revisionFiles.revisionId, revision.id))
      .all(),
  }))
}

export function toDetails(db: Db, record: DocumentRecord): Full<typeof documentDetails> {
  const [summary] = toSummaries(db, [record]) as [Full<typeof documentSummary>]
  return { ...record, ...summary, file: ownFiles(db, [record])[0] ?? null, revisions: revisionsOf(db, record.id) }
}
