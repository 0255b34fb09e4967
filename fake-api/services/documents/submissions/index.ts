import { and, count, eq } from 'drizzle-orm'
import { isAwaited, type submissionsApi } from '~contract/submissions'
import { documents, revisions } from '~db/schema/documents'
import type { Handlers } from '~fake/world/context'
import { conflict, notFound } from '~fake/world/errors'
import { visibleToCaller } from '../core/visibility'
import { recordActivity } from '~fake/world/activity'
import { createSubmission, removeSavedFiles, submitDocument } from './answers'
import { sendReminder, sendSummary } from './messages'
import { mailRevisionRequest } from './notifications'
import { requestFor, setDocumentState } from './state-machine'

const isRequest = eq(documents.type, 'DOCUMENT_REQUEST')

export const submissionsHandlers: Handlers<typeof submissionsApi> = {
  createSubmission,
  submitDocument,
  removeSavedFiles,
  sendReminder,
  sendSummary,

  getRequestTotal(context) {
    const kind = {
      state: documents.state,
      isClientInitiated: documents.isClientInitiated,
      isUrgent: documents.isUrgent,
    }
    const groups = context.db
      .select({ ...kind, size: count() })
      .from(documents)
      .where(and(isRequest, visibleToCaller(context)))
      .groupBy(...Object.values(kind))
      .all()
    const sum = (chosen: typeof groups): number => chosen.reduce((total, { size }) => total + size, 0)
    const awaited = groups.filter(isAwaited)
    return {
      total: sum(groups),
      awaited: sum(awaited),
      urgent: sum(awaited.filter(({ isUrgent }) => isUrgent)),
      submitted: sum(groups.filter(({ state }) => state === 'CLIENT_SUBMITTED')),
    }
  },

  /** The listed requests swap places among themselves, so one that is left out stays where it is. */
  orderRequests(context, { body }) {
    const { db, account } = context
    const current = db
      .select({ id: documents.id })
      .from(documents)
      .where(and(isRequest, eq(documents.clientId, account.id)))
      .orderBy(documents.requestOrder, documents.id)
      .all()
    const listed = new Set(body.documentList)
    if (current.filter(({ id }) => listed.has(id)).length < listed.size) throw notFound('Request')
    const waiting = [...listed]
    current.forEach(({ id }, index) => {
      const placed = (listed.has(id) && waiting.shift()) || id
      db.update(documents)
        .set({ requestOrder: index + 1 })
        .where(eq(documents.id, placed))
        .run()
    })
    recordActivity(context, account.id, 'STAFF_CHANGE', 'Changed the order of the requests')
    return { message: 'Order saved' }
  },

  requestRevision(context, { params, body }) {
    const request = requestFor(context, params.id, 'requestRevision')
    const { document, revision, accountId } = request
    if (document.expirationDate && document.expirationDate < context.clock.today()) {
      throw conflict('This request has expired, so the client could not answer. Extend it first')
    }
    context.db
      .insert(revisions)
      .values({
        id: context.nextId('rev'),
        documentId: document.id,
        revisionNumber: revision.revisionNumber + 1,
        state: 'NNIP_REQUESTED',
        revisionDescription: body.revisionDescription,
        createdAt: context.clock.instant(),
      })
      .run()
    setDocumentState(context, document.id, 'REVISION_REQUIRED')
    recordActivity(context, accountId, 'STAFF_CHANGE', `Requested a revision of '${document.title}'`)
    if (body.sendNotifications) mailRevisionRequest(context, request, body.revisionDescription)
    return { message: 'Request has been updated' }
  },
}
