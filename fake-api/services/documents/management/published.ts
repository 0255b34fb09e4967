import { type documentManagementApi, EXPIRES_TOO_EARLY } from '~contract/document-management'
import { mandateCodeProblem } from '~shared/mandate-code'
import { type DocumentRecord, documents } from '~db/schema/documents'
import type { Context, Handler } from '~fake/world/context'
import { badRequest, conflict, forbidden } from '~fake/world/errors'
import { findVisibleDocument } from '../core/visibility'
import { recordActivity } from '~fake/world/activity'
import { announceDocument, awaitingAnnouncement, cancelAnnouncement, isCurrent } from '../core/notifications'
import { accountsInReach, addRecipients, recipientsOf, replaceRecipients } from './recipients'
import { findDocumentOfType, isFinancial, newDocument, saveChanges, setCategories } from '../core/records'

type Api = typeof documentManagementApi

const LAST_DAY = '9999-12-31'

function checkDates({ publicationDate, expirationDate }: DocumentRecord): void {
  if (expirationDate && expirationDate < publicationDate) throw badRequest(EXPIRES_TOO_EARLY)
}

function checkMandateCode(fileName: string, account: { name: string; mandateCode: string } | undefined): void {
  const problem = account && mandateCodeProblem(fileName, account)
  if (problem) throw badRequest(problem)
}

/** Whether clients lose a day, from today on, on which they could have seen the document. */
function shortensAvailability(before: DocumentRecord, after: DocumentRecord, today: string): boolean {
  const lastDay = before.expirationDate ?? LAST_DAY
  const startsLater = after.publicationDate > today && after.publicationDate > before.publicationDate
  return lastDay >= today && (startsLater || (after.expirationDate ?? LAST_DAY) < lastDay)
}

/** Dates and categories are shared by all recipients, so they could take a document from another region too. */
function revise(
  context: Context,
  before: DocumentRecord,
  changes: Partial<DocumentRecord>,
  categoryIds: string[] | undefined,
): DocumentRecord {
  const { db, clock } = context
  const wasFinancial = isFinancial(db, before.id)
  const after = saveChanges(context, before, changes)
  setCategories(db, before.id, categoryIds)
  checkDates(after)
  const { own, outside } = recipientsOf(context, before.id)
  if (outside.length > 0) {
    const refusal = 'Portal accounts outside your regions receive this document, so you cannot'
    if (shortensAvailability(before, after, clock.today()))
      throw forbidden(`${refusal} shorten the time that it is available.`)
    if (wasFinancial && !isFinancial(db, before.id)) throw forbidden(`${refusal} remove its last financial category.`)
  }
  for (const { id } of [...own, ...outside]) recordActivity(context, id, 'STAFF_CHANGE', `Changed '${after.title}'`)
  return after
}

export const createDocument: Handler<Api['createDocument']> = (context, { body }) => {
  const { db, files, caller, account } = context
  const { file, categoryIds, clientIds = [], portalAccountId, sendNotifications, publicationDate, ...columns } = body
  const recipientsType = body.recipientsType ?? (account ? 'CLIENT_SPECIFIC' : 'GENERAL')
  if (recipientsType === 'CLIENT_SPECIFIC' && (!account || clientIds.length > 0)) {
    throw badRequest('A client-specific document takes a portalAccountId, and no clientIds')
  }
  if (recipientsType === 'GENERAL' && (account || clientIds.length === 0)) {
    throw badRequest('A general document takes at least one of clientIds, and no portalAccountId')
  }
  checkMandateCode(file.name, account)
  const recipients = account ? [account] : accountsInReach(context, clientIds)
  const derived = newDocument(context, 'doc', body.title, files.attach(file, caller))
  const document = db
    .insert(documents)
    .values({
      ...columns,
      ...derived,
      type: 'DOCUMENT',
      recipientsType,
      clientId: portalAccountId,
      publicationDate: publicationDate ?? derived.publicationDate,
    })
    .returning()
    .get()
  checkDates(document)
  setCategories(db, document.id, categoryIds)
  addRecipients(context, document, recipients)
  if (sendNotifications) announceDocument(context, document, recipients)
  return { documentId: document.id }
}

export const updateDocument: Handler<Api['updateDocument']> = (context, { params, body }) => {
  const { file, categoryIds, clientIds, sendNotifications, ...columns } = body
  const before = findDocumentOfType(context, params.id, 'DOCUMENT')
  if (file && before.clientId) checkMandateCode(file.name, recipientsOf(context, before.id).own[0])
  const fileId = file && context.files.attach(file, context.caller).id
  const after = revise(context, before, { ...columns, fileId }, categoryIds)
  const added = clientIds ? replaceRecipients(context, after, clientIds) : []
  // It is news to the added accounts, or to all if it could not be seen until now.
  const unaware = isCurrent(before, context.clock.today()) ? added : recipientsOf(context, after.id).own
  // Where only some await a mail, it was switched off for the others on purpose.
  const awaiting = awaitingAnnouncement(context.db, after.id, unaware)
  if (sendNotifications) announceDocument(context, after, awaiting.length > 0 ? [...awaiting, ...added] : unaware)
  if (sendNotifications === false) cancelAnnouncement(context.db, after.id, unaware)
  return { message: 'Document updated' }
}

export const updateDocumentCategories: Handler<Api['updateDocumentCategories']> = (context, { params, body }) => {
  const document = findDocumentOfType(context, params.id, 'DOCUMENT')
  const named = accountsInReach(context, body.clientIdsToUpdate)
  const { own } = recipientsOf(context, document.id)
  if (named.length !== own.length || own.some(({ id }) => !body.clientIdsToUpdate.includes(id))) {
    throw conflict(
      'A document has the same categories for every account, so clientIdsToUpdate must list its recipients in your regions',
    )
  }
  revise(context, document, {}, body.categoryIds)
  return { message: 'Categories updated' }
}

export const getAccessList: Handler<Api['getAccessList']> = (context, { params }) => {
  const { id, publicationDate } = findVisibleDocument(context, params.id)
  const { own, outside } = recipientsOf(context, id)
  const sendNotifications =
    publicationDate > context.clock.today() ? awaitingAnnouncement(context.db, id, own).length > 0 : undefined
  return { portalAccounts: own, totalAccessOutsideRegion: outside.length, sendNotifications }
}

export const updateAccessList: Handler<Api['updateAccessList']> = (context, { params, body }) => {
  const document = saveChanges(context, findDocumentOfType(context, params.id, 'DOCUMENT'), {})
  const added = replaceRecipients(context, document, body.clientIds)
  if (body.sendNotifications) announceDocument(context, document, added)
  return { message: 'Access list updated' }
}
