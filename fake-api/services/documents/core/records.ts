import { and, eq, inArray, max, notExists, sql } from 'drizzle-orm'
import type { Db } from '~db/database'
import { documentSearchText } from '~db/domain/document-search-text'
import { insertAll, preparedOnce } from '~db/queries'
import { categories, documentCategories, type DocumentRecord, documents, revisionFiles } from '~db/schema/documents'
import { type FileRecord, files } from '~db/schema/files'
import type { Context } from '~fake/world/context'
import { badRequest, conflict } from '~fake/world/errors'
import { findVisibleDocument } from './visibility'

type NewDocument = typeof documents.$inferInsert

const TYPE_NAMES = { DOCUMENT: 'a published document', DOCUMENT_REQUEST: 'a request', KYC_TEMPLATE: 'a KYC template' }

/** Each type is edited through its own call, which has its own access rule. */
export function findDocumentOfType(context: Context, id: string, type: DocumentRecord['type']): DocumentRecord {
  const document = findVisibleDocument(context, id)
  if (document.type !== type)
    throw conflict(`'${document.title}' is ${TYPE_NAMES[document.type]}, not ${TYPE_NAMES[type]}`)
  return document
}

/** The columns that every new document derives in the same way. */
export function newDocument(
  { nextId, clock, caller }: Context,
  prefix: string,
  title: string,
  file: FileRecord | undefined,
): Pick<NewDocument, 'id' | 'title' | 'fileId' | 'searchText' | 'publicationDate' | 'createdBy' | 'updatedAt'> {
  return {
    id: nextId(prefix),
    title,
    fileId: file?.id,
    searchText: documentSearchText(title, file?.name),
    publicationDate: clock.today(),
    createdBy: caller.id,
    updatedAt: clock.instant(),
  }
}

const lastRequestOf = preparedOnce((db) =>
  db
    .select({ order: max(documents.requestOrder) })
    .from(documents)
    .where(and(eq(documents.clientId, sql.placeholder('accountId')), eq(documents.type, 'DOCUMENT_REQUEST')))
    .prepare(),
)

/** 0 if the account has no request. */
export function lastRequestOrder(db: Db, accountId: string): number {
  return lastRequestOf(db).get({ accountId })?.order ?? 0
}

/** A column that `changes` leaves undefined stays. */
export function saveChanges(
  { db, clock }: Context,
  document: DocumentRecord,
  changes: Partial<NewDocument>,
): DocumentRecord {
  const fileId = changes.fileId === undefined ? document.fileId : changes.fileId
  const file = fileId ? db.select({ name: files.name }).from(files).where(eq(files.id, fileId)).get() : undefined
  const searchText = documentSearchText(changes.title ?? document.title, file?.name)
  const saved = db
    .update(documents)
    .set({ ...changes, searchText, updatedAt: clock.instant() })
    .where(eq(documents.id, document.id))
    .returning()
    .get()
  if (document.fileId) dropUnusedFiles(db, [document.fileId])
  return saved
}

/** Ends the download links too. A template's file stays for as long as a request that was made from it does. */
export function dropUnusedFiles(db: Db, fileIds: string[]): void {
  const unused = and(
    notExists(db.select().from(documents).where(eq(documents.fileId, files.id))),
    notExists(db.select().from(revisionFiles).where(eq(revisionFiles.fileId, files.id))),
  )
  db.delete(files)
    .where(and(inArray(files.id, fileIds), unused))
    .run()
}

export function findCategories(db: Db, ids: string[] = []): (typeof categories.$inferSelect)[] {
  const known = db.select().from(categories).where(inArray(categories.id, ids)).all()
  const unknown = ids.find((id) => !known.some((category) => category.id === id))
  if (unknown) throw badRequest(`There is no category ${unknown}`)
  return known
}

export function categoryIdsOf(db: Db, documentId: string): string[] {
  const links = db.select().from(documentCategories).where(eq(documentCategories.documentId, documentId))
  return links.all().map(({ categoryId }) => categoryId)
}

/** Without a list, the categories stay. */
export function setCategories(db: Db, documentId: string, ids: string[] | undefined): void {
  if (!ids) return
  const links = findCategories(db, ids).map(({ id }) => ({ documentId, categoryId: id }))
  db.delete(documentCategories).where(eq(documentCategories.documentId, documentId)).run()
  insertAll(db, documentCategories, links)
}

/** Whether the financial role may see it. */
export function isFinancial(db: Db, documentId: string): boolean {
  return db
    .select({ isFinancial: categories.isFinancial })
    .from(documentCategories)
    .innerJoin(categories, eq(categories.id, documentCategories.categoryId))
    .where(eq(documentCategories.documentId, documentId))
    .all()
    .some((category) => category.isFinancial)
}
