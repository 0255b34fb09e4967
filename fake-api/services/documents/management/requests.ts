import { and, eq, isNull, or } from 'drizzle-orm'
import type { accountChoice } from '~contract/accounts'
import type { documentManagementApi, NewRequest } from '~contract/document-management'
import type { Full } from '~contract/read'
import { insertAll } from '~db/queries'
import { documentCategories, documentRecipients, documents, revisions } from '~db/schema/documents'
import { type FileRecord, files } from '~db/schema/files'
import { accounts } from '~db/schema/people'
import type { Context, Handler } from '~fake/world/context'
import { badRequest, conflict, found } from '~fake/world/errors'
import { recordActivity } from '~fake/world/activity'
import { announceRequests } from '../core/notifications'
import {
  findCategories,
  findDocumentOfType,
  isFinancial,
  lastRequestOrder,
  newDocument,
  saveChanges,
  setCategories,
} from '../core/records'

type Api = typeof documentManagementApi

/** The form that comes with a request: an upload, or the file of a template that all these accounts may use. */
function formOf(
  context: Context,
  request: NewRequest,
  recipients: Full<typeof accountChoice>[],
): FileRecord | undefined {
  const [upload] = request.files ?? []
  if (!request.requestFileId) return upload && context.files.attach(upload, context.caller)
  if (upload) throw badRequest('A request takes either files or a requestFileId')
  const [only, ...others] = recipients
  const usable = or(
    isNull(documents.clientId),
    only && others.length === 0 ? eq(documents.clientId, only.id) : undefined,
  )
  const template = context.db
    .select({ file: files })
    .from(documents)
    .innerJoin(files, eq(files.id, documents.fileId))
    .where(and(eq(documents.type, 'KYC_TEMPLATE'), eq(documents.fileId, request.requestFileId), usable))
  return found(template.get(), `KYC template for '${request.title}'`).file
}

/** Makes each request of each account, after those that it already has. Returns the new ids. */
export function openRequests(
  context: Context,
  recipients: Full<typeof accountChoice>[],
  requests: NewRequest[],
  sendNotifications: boolean,
): string[] {
  const { db, clock, nextId } = context
  const prepared = requests.map((request) => ({
    request,
    form: formOf(context, request, recipients),
    categories: findCategories(db, request.categoryIds),
  }))
  return recipients.flatMap((account) => {
    const last = lastRequestOrder(db, account.id)
    const opened = prepared.map(({ request, form, categories }, index) => ({
      type: 'DOCUMENT_REQUEST' as const,
      state: 'NNIP_REQUESTED' as const,
      recipientsType: 'CLIENT_SPECIFIC' as const,
      clientId: account.id,
      requestOrder: last + index + 1,
      categories,
      isFinancial: categories.some((category) => category.isFinancial),
      // Last, because V8 is several times slower at adding fields to a copy.
      ...request,
      ...newDocument(context, 'req', request.title, form),
    }))
    insertAll(db, documents, opened)
    insertAll(
      db,
      documentRecipients,
      opened.map(({ id }) => ({ documentId: id, accountId: account.id })),
    )
    insertAll(
      db,
      documentCategories,
      opened.flatMap(({ id, categories }) =>
        categories.map((category) => ({ documentId: id, categoryId: category.id })),
      ),
    )
    insertAll(
      db,
      revisions,
      opened.map(({ id, state }) => ({
        id: nextId('rev'),
        documentId: id,
        revisionNumber: 1,
        state,
        createdAt: clock.instant(),
      })),
    )
    recordActivity(
      context,
      account.id,
      'STAFF_CHANGE',
      `Requested ${opened.map(({ title }) => `'${title}'`).join(', ')}`,
    )
    if (sendNotifications) announceRequests(context, account, opened, 'new')
    return opened.map(({ id }) => id)
  })
}

export const createRequest: Handler<Api['createRequest']> = (context, { body }) => {
  const [documentId] = openRequests(context, [context.account], [body], body.sendNotifications) as [string]
  return { documentId }
}

export const updateRequest: Handler<Api['updateRequest']> = (context, { params, body }) => {
  const { db, caller } = context
  const { files: uploads, categoryIds, sendNotifications, clientId, ...columns } = body
  const before = findDocumentOfType(context, params.id, 'DOCUMENT_REQUEST')
  if (before.isClientInitiated)
    throw conflict('The client sent this document unasked, so there is no request to change')
  if (before.state === 'CLIENT_SUBMITTED') throw conflict(`A request in the state ${before.state} cannot be changed`)
  const fileId = uploads && (uploads[0] ? context.files.attach(uploads[0], caller).id : null)
  const after = saveChanges(context, before, { ...columns, fileId })
  setCategories(db, after.id, categoryIds)
  const account = found(
    db
      .select()
      .from(accounts)
      .where(eq(accounts.id, after.clientId ?? ''))
      .get(),
    'Portal account',
  )
  recordActivity(context, account.id, 'STAFF_CHANGE', `Changed the request '${after.title}'`)
  if (sendNotifications)
    announceRequests(context, account, [{ ...after, isFinancial: isFinancial(db, after.id) }], 'changed')
  return { message: 'Request has been updated' }
}
