import type { documentManagementApi } from '../../../../client/contract/document-management'
import { documentRecipients, documents } from '../../../../db/schema/documents'
import type { Handler } from '../../../world/context'
import { findDocumentOfType, newDocument, saveChanges, setCategories } from '../core/records'

type Api = typeof documentManagementApi

export const createKycTemplate: Handler<Api['createKycTemplate']> = (context, { body }) => {
  const { db, account, caller } = context
  const { files, categoryIds, ...columns } = body
  const derived = newDocument(context, 'kyc', body.title, files[0] && context.files.attach(files[0], caller))
  const recipientsType = account ? 'CLIENT_SPECIFIC' : 'GENERAL'
  db.insert(documents)
    .values({ ...columns, ...derived, type: 'KYC_TEMPLATE', recipientsType, clientId: account?.id })
    .run()
  // Clients never see a template. The row keeps it to the staff of the account's region.
  if (account) db.insert(documentRecipients).values({ documentId: derived.id, accountId: account.id }).run()
  setCategories(db, derived.id, categoryIds)
  return { documentId: derived.id }
}

export const updateKycTemplate: Handler<Api['updateKycTemplate']> = (context, { params, body }) => {
  const { files: [upload] = [], categoryIds, ...columns } = body
  const template = findDocumentOfType(context, params.id, 'KYC_TEMPLATE')
  saveChanges(context, template, { ...columns, fileId: upload && context.files.attach(upload, context.caller).id })
  setCategories(context.db, template.id, categoryIds)
  return { message: 'KYC template updated' }
}
