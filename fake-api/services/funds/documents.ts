import { and, desc, eq, isNull, or } from 'drizzle-orm'
import type { fundsApi } from '~contract/funds'
import type { Db } from '~db/database'
import { fundDocuments, type ShareClassRecord } from '~db/schema/funds'
import type { Handler } from '~fake/world/context'
import { found, notFound } from '~fake/world/errors'
import { findShareClass } from './rows'

function documentsOf(db: Db, { subFundUPI, isin }: ShareClassRecord): (typeof fundDocuments.$inferSelect)[] {
  return db
    .select()
    .from(fundDocuments)
    .where(and(eq(fundDocuments.subFundUPI, subFundUPI), or(isNull(fundDocuments.isin), eq(fundDocuments.isin, isin))))
    .orderBy(desc(fundDocuments.publicationDate), fundDocuments.documentType)
    .all()
}

/** Newest first. The order in which they are shown is the portal's to apply. */
export const getLatestFundDocuments: Handler<typeof fundsApi.getLatestFundDocuments> = (
  { db, files, caller, account },
  { params },
) =>
  documentsOf(db, findShareClass(db, params.id)).map((document) => ({
    ...document,
    url: files.downloadLink([document.fileId], caller, { accountId: account.id }),
  }))

export const getMasterlistFactsheet: Handler<typeof fundsApi.getMasterlistFactsheet> = (
  { db, files, caller, account },
  { params },
) => {
  const shareClass = findShareClass(db, params.id)
  if (!shareClass.masterlistStatus) throw notFound('Masterlist fund')
  const factsheet = documentsOf(db, shareClass).find(({ documentType }) => documentType === 'FACT SHEET')
  return { url: files.downloadLink([found(factsheet, 'Factsheet').fileId], caller, { accountId: account?.id }) }
}
