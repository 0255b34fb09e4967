import type { documentManagementApi } from '~contract/document-management'
import { hasAllRegions } from '~shared/regions'
import { documentRecipients, documents } from '~db/schema/documents'
import { recordActivity } from '~fake/world/activity'
import type { Context, Handler } from '~fake/world/context'
import { forbidden } from '~fake/world/errors'
import { findDocumentOfType, newDocument, saveChanges, setCategories } from '../core/records'

type Api = typeof documentManagementApi

/** Every region makes requests from a template for all accounts. */
export function checkTemplateReach({ caller }: Context, accountId: string | null | undefined, verb: string): void {
  if (!accountId && !hasAllRegions(caller))
    throw forbidden(`Only an admin of all regions can ${verb} a KYC template for all portal accounts`)
}

export const createKycTemplate: Handler<Api['createKycTemplate']> = (context, { body }) => {
  const { db, account, caller } = context
  const { files, categoryIds, ...columns } = body
  checkTemplateReach(context, account?.id, 'add')
  const derived = newDocument(context, 'kyc', body.title, files[0] && context.files.attach(files[0], caller))
  const recipientsType = account ? 'CLIENT_SPECIFIC' : 'GENERAL'
  db.insert(documents)
    .values({ ...columns, ...derived, type: 'KYC_TEMPLATE', recipientsType, clientId: account?.id })
    .run()
  // Clients never see a template. The row keeps it to the staff of the account's region.
  if (account) db.insert(documentRecipients).values({ documentId: derived.id, accountId: account.id }).run()
  setCategories(db, derived.id, categoryIds)
  if (account) recordActivity(context, account.id, 'STAFF_CHANGE', `Added the KYC template '${body.title}'`)
  return { documentId: derived.id }
}

export const updateKycTemplate: Handler<Api['updateKycTemplate']> = (context, { params, body }) => {
  const { files: [upload] = [], categoryIds, ...columns } = body
  const template = findDocumentOfType(context, params.id, 'KYC_TEMPLATE')
  checkTemplateReach(context, template.clientId, 'change')
  const { clientId, title } = saveChanges(context, template, {
    ...columns,
    fileId: upload && context.files.attach(upload, context.caller).id,
  })
  setCategories(context.db, template.id, categoryIds)
  if (clientId) recordActivity(context, clientId, 'STAFF_CHANGE', `Changed the KYC template '${title}'`)
  return { message: 'KYC template updated' }
}
