import { eq } from 'drizzle-orm'
import type { documentManagementApi } from '~contract/document-management'
import { type DocumentRecord, documents } from '~db/schema/documents'
import type { Context, Handler } from '~fake/world/context'
import { conflict, forbidden } from '~fake/world/errors'
import { revisionsOf } from '../core/replies'
import { findVisibleDocument } from '../core/visibility'
import { recordActivity } from '~fake/world/activity'
import { checkTemplateReach } from './kyc-templates'
import { recipientsOf, removeRecipients } from './recipients'
import { dropUnusedFiles } from '../core/records'

function actsAsStaff({ account }: Context, document: DocumentRecord): boolean {
  return !account || account.callerIsStaff || (account.callerIsDealCaptain && document.type === 'DOCUMENT_REQUEST')
}

function checkOwnDraft({ db, caller }: Context, document: DocumentRecord): void {
  if (!document.isClientInitiated || document.createdBy !== caller.id)
    throw forbidden('You can delete only a draft that you started yourself')
  if (revisionsOf(db, document.id).some(({ submittedDate }) => submittedDate !== null)) {
    throw conflict(`A document that has been submitted cannot be deleted. Its state is ${document.state}.`)
  }
}

/** Takes it from the accounts that the call reaches. Returns whether others still have it. */
function withdraw(context: Context, document: DocumentRecord): boolean {
  const { db, caller, account } = context
  const asStaff = actsAsStaff(context, document)
  if (!asStaff) checkOwnDraft(context, document)
  if (document.type === 'KYC_TEMPLATE' && !caller.isAdmin) throw forbidden('Only an admin can delete a KYC template')
  if (document.type === 'KYC_TEMPLATE') checkTemplateReach(context, document.clientId, 'delete')

  const { own, outside } = recipientsOf(context, document.id)
  const losing = account ? [account] : own
  for (const { id } of losing)
    recordActivity(context, id, asStaff ? 'STAFF_CHANGE' : 'SUBMISSION', `Deleted '${document.title}'`)
  if (losing.length < own.length + outside.length) {
    removeRecipients(db, document.id, losing)
    return true
  }
  const submitted = revisionsOf(db, document.id).flatMap(({ files }) => files.map(({ fileId }) => fileId))
  db.delete(documents).where(eq(documents.id, document.id)).run()
  dropUnusedFiles(db, document.fileId ? [document.fileId, ...submitted] : submitted)
  return false
}

export const deleteDocuments: Handler<typeof documentManagementApi.deleteDocuments> = (context, { body }) => {
  const kept = [...new Set(body.documentIds)].map((id) => withdraw(context, findVisibleDocument(context, id)))
  return { message: 'Documents successfully deleted', keptForOthers: kept.filter(Boolean).length }
}
