import { isDeepStrictEqual } from 'node:util'
import { type documentManagementApi, EXPIRES_TOO_EARLY } from '~contract/document-management'
import { mandateCodeProblem } from '~shared/mandate-code'
import { type DocumentRecord, documents } from '~db/schema/documents'
import type { Context, Handler } from '~fake/world/context'
import { badRequest, conflict, forbidden } from '~fake/world/errors'
import { findVisibleDocument } from '../core/visibility'
import { recordActivity } from '~fake/world/activity'
import { announceDocument, awaitingAnnouncement, cancelAnnouncement, isCurrent } from '../core/notifications'
import { accountsInReach, addRecipients, recipientsOf, replaceRecipients } from './recipients'
import { categoryIdsOf, findDocumentOfType, newDocument, saveChanges, setCategories } from '../core/records'

type Api = typeof documentManagementApi

function checkDates({ publicationDate, expirationDate }: DocumentRecord): void {
  if (expirationDate && expirationDate < publicationDate) throw badRequest(EXPIRES_TOO_EARLY)
}

function checkMandateCode(fileName: string, account: { name: string; mandateCode: string } | undefined): void {
  const problem = account && mandateCodeProblem(fileName, account)
  if (problem) throw badRequest(problem)
}

function wouldChange(
  { db }: Context,
  before: DocumentRecord,
  changes: Partial<DocumentRecord>,
  categoryIds: string[] | undefined,
): boolean {
  const differs = ([column, value]: [string, unknown]): boolean =>
    value !== undefined && (value ?? '') !== (before[column as keyof DocumentRecord] ?? '')
  const sameCategories = !categoryIds || isDeepStrictEqual(new Set(categoryIds), new Set(categoryIdsOf(db, before.id)))
  return !sameCategories || Object.entries(changes).some(differs)
}

/** Every recipient gets the same document. So where other regions have it, even its date of change must stay. */
function revise(
  context: Context,
  before: DocumentRecord,
  changes: Partial<DocumentRecord>,
  categoryIds: string[] | undefined,
): DocumentRecord {
  const { own, outside } = recipientsOf(context, before.id)
  if (outside.length > 0) {
    if (!wouldChange(context, before, changes, categoryIds)) return before
    throw forbidden(
      'Portal accounts outside your regions receive this document, so you can change only which of your own accounts do. Ask an admin of all those regions.',
    )
  }
  const after = saveChanges(context, before, changes)
  setCategories(context.db, before.id, categoryIds)
  checkDates(after)
  for (const { id } of own) recordActivity(context, id, 'STAFF_CHANGE', `Changed '${after.title}'`)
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
  const document = findDocumentOfType(context, params.id, 'DOCUMENT')
  if (recipientsOf(context, document.id).outside.length === 0) saveChanges(context, document, {})
  const added = replaceRecipients(context, document, body.clientIds)
  if (body.sendNotifications) announceDocument(context, document, added)
  return { message: 'Access list updated' }
}
