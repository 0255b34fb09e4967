import { eq, inArray } from 'drizzle-orm'
import { SUBMISSION_LIMITS, type submissionsApi } from '~contract/submissions'
import type { UploadedFile } from '~contract/uploads'
import type { Db } from '~db/database'
import {
  categories,
  documentCategories,
  documentRecipients,
  documents,
  revisionFiles,
  revisions,
} from '~db/schema/documents'
import { type FileRecord, files } from '~db/schema/files'
import type { AccountContext, Handler } from '~fake/world/context'
import { badRequest, conflict, forbidden, found, notFound } from '~fake/world/errors'
import { recordActivity } from '~fake/world/activity'
import { hasWithheldDraft } from '../core/drafts'
import { lastRequestOrder, newDocument } from '../core/records'
import { mailReviewers } from './notifications'
import { moveTo, requestFor } from './state-machine'

interface Answer {
  files: UploadedFile[]
  clientComment?: string
  sendNotifications?: boolean
}

function savedFiles(db: Db, revisionId: string): FileRecord[] {
  return db
    .select({ file: files })
    .from(revisionFiles)
    .innerJoin(files, eq(files.id, revisionFiles.fileId))
    .where(eq(revisionFiles.revisionId, revisionId))
    .all()
    .map(({ file }) => file)
}

/** Returns all the files that the revision has afterwards. */
function addFiles(context: AccountContext, revisionId: string, uploads: UploadedFile[]): FileRecord[] {
  const { db } = context
  const held = savedFiles(db, revisionId)
  for (const upload of uploads) {
    const file = context.files.attach(upload, context.caller)
    // A client that never heard the reply to a save sends the same upload again.
    if (held.some(({ blobId }) => blobId === file.blobId)) {
      db.delete(files).where(eq(files.id, file.id)).run()
    } else {
      db.insert(revisionFiles).values({ revisionId, fileId: file.id }).run()
      held.push(file)
    }
  }
  if (held.length > SUBMISSION_LIMITS.files)
    throw badRequest(`A submission can have at most ${SUBMISSION_LIMITS.files} files`)
  return held
}

/** What staff do on a client's behalf is logged. A client's own draft is theirs alone. */
function recordDraftChange(context: AccountContext, description: string): void {
  if (context.caller.isInternal) recordActivity(context, context.account.id, 'STAFF_CHANGE', description)
}

function saveAnswer(context: AccountContext, documentId: string, step: 'submit' | 'draft', answer: Answer): void {
  const request = requestFor(context, documentId, step)
  const { document, revision } = request
  if (hasWithheldDraft(context, documentId))
    throw conflict('The client is working on an answer. Only they can change or submit their draft')
  const attached = addFiles(context, revision.id, answer.files)
  const clientComment = (answer.clientComment ?? revision.clientComment) || null
  context.db
    .update(revisions)
    .set({ clientComment, isSavedByStaff: context.caller.isInternal })
    .where(eq(revisions.id, revision.id))
    .run()
  if (step === 'draft') {
    recordDraftChange(context, `Saved a draft of '${document.title}'`)
    return moveTo(context, request, 'CLIENT_SUBMISSION_IN_PROGRESS')
  }

  if (attached.length === 0) throw badRequest('Add a file before submitting')
  moveTo(context, request, 'CLIENT_SUBMITTED')
  const verb = revision.revisionNumber > 1 ? 'Resubmitted' : 'Submitted'
  recordActivity(context, request.accountId, 'SUBMISSION', `${verb} '${document.title}'`)
  if (answer.sendNotifications === false) return
  mailReviewers(
    context,
    document,
    attached.map(({ name }) => name),
    clientComment,
  )
}

export const submitDocument: Handler<typeof submissionsApi.submitDocument> = (context, { params, query, body }) => {
  saveAnswer(context, params.id, query.type, body)
  return { message: query.type === 'submit' ? 'Submitted' : 'Draft saved' }
}

/** The financial role could not see a document of any other category, not even its own. */
function checkCategory({ db, account }: AccountContext, categoryId: string | undefined): void {
  const category =
    categoryId === undefined
      ? undefined
      : found(db.select().from(categories).where(eq(categories.id, categoryId)).get(), 'Category')
  if (account.role === 'Financial' && !category?.isFinancial)
    throw forbidden('Your role can only send documents in a financial category')
}

export const createSubmission: Handler<typeof submissionsApi.createSubmission> = (context, { query, body }) => {
  const { db, clock, nextId } = context
  const { title, descriptionWhatAndHow, descriptionWhy, categoryId, isUrgent, isSensitive, clientId } = body
  checkCategory(context, categoryId)
  const derived = newDocument(context, 'req', title, undefined)
  const documentId = derived.id
  const state = 'CLIENT_SUBMISSION_IN_PROGRESS'
  db.insert(documents)
    .values({
      ...derived,
      type: 'DOCUMENT_REQUEST',
      recipientsType: 'CLIENT_SPECIFIC',
      clientId,
      descriptionWhatAndHow,
      descriptionWhy,
      isUrgent,
      isSensitive,
      state,
      isClientInitiated: true,
      requestOrder: lastRequestOrder(db, clientId) + 1,
    })
    .run()
  db.insert(documentRecipients).values({ documentId, accountId: clientId }).run()
  if (categoryId) db.insert(documentCategories).values({ documentId, categoryId }).run()
  db.insert(revisions)
    .values({ id: nextId('rev'), documentId, revisionNumber: 1, state, createdAt: clock.instant() })
    .run()
  saveAnswer(context, documentId, query.type, body)
  return { documentId }
}

export const removeSavedFiles: Handler<typeof submissionsApi.removeSavedFiles> = (context, { params, body }) => {
  const { db } = context
  const request = requestFor(context, params.id, 'removeFiles')
  const { document, revision } = request
  const savedIds = savedFiles(db, revision.id).map(({ id }) => id)
  if (body.fileIds.some((id) => !savedIds.includes(id))) throw notFound('Saved file')
  db.delete(files).where(inArray(files.id, body.fileIds)).run()
  recordDraftChange(context, `Removed a file from the draft of '${document.title}'`)
  const nothingIsLeft = savedIds.every((id) => body.fileIds.includes(id)) && !revision.clientComment
  const wasAskedFor = !document.isClientInitiated || revision.revisionNumber > 1
  moveTo(context, request, nothingIsLeft && wasAskedFor ? 'NNIP_REQUESTED' : 'CLIENT_SUBMISSION_IN_PROGRESS')
  return { message: 'Files removed' }
}
