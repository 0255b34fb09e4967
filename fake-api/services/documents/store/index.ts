import type { documentsApi } from '~contract/documents'
import { categories } from '~db/schema/documents'
import type { Handlers } from '~fake/world/context'
import { detailsForCaller } from '../core/drafts'
import { downloadDocuments, downloadFile } from './downloads'
import { listDocuments } from './list'
import { categoryVisibleIn, findVisibleDocument, viewOf, withVisibleCategories } from '../core/visibility'

export const documentsHandlers: Handlers<typeof documentsApi> = {
  listDocuments,
  downloadDocuments,
  downloadFile,

  listCategories: (context) =>
    context.db
      .select()
      .from(categories)
      .where(categoryVisibleIn(viewOf(context)))
      .orderBy(categories.categoryName)
      .all(),

  getDocumentDetails: (context, { body }) =>
    withVisibleCategories(context, detailsForCaller(context, findVisibleDocument(context, body.documentId))),
}
