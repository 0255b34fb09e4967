import * as z from 'zod'
import { acknowledgement, DOCUMENTS, id } from './common'
import { documentAccess, type DocumentSummary } from './documents'
import { ASSUMED, defineApi, STATED_PATH } from './endpoint'
import { standsAlone } from './marks'
import { DOCUMENT_READS, LOG_READS } from './staleness'
import { textOfAtMost } from './text-length'
import { uploadedFile } from './uploads'

export const SUBMISSION_LIMITS = { title: 200, text: 2000, files: 10, orderedRequests: 1000 } as const

export const submissionTitle = textOfAtMost(SUBMISSION_LIMITS.title).min(1, 'Enter a title')
export const freeText = textOfAtMost(SUBMISSION_LIMITS.text)
export const revisionDescription = freeText.min(1, 'Say what needs to change')

/**
 * What the process view calls 'requested'. It is not the list's `isRequested` flag: it includes a revision, and leaves
 * out a draft that the client started unasked.
 */
export function isAwaited({ state, isClientInitiated }: Pick<DocumentSummary, 'state' | 'isClientInitiated'>): boolean {
  if (state === 'CLIENT_SUBMISSION_IN_PROGRESS') return !isClientInitiated
  return state === 'NNIP_REQUESTED' || state === 'REVISION_REQUIRED'
}

const clientAccess = { kind: 'member', widgets: documentAccess.widgets } as const
const captainAccess = { kind: 'staff', dealCaptain: true } as const
const clientWrite = { access: clientAccess, reads: false, stales: DOCUMENT_READS } as const
const captainWrite = { ...clientWrite, access: captainAccess } as const
const params = z.object({ id })
const submitOrDraft = z.object({ type: z.enum(['submit', 'draft']).default('submit') })
/** A host that does not know `draft` would submit. */
const drafts = { extension: 'drafts', query: { type: 'draft' } } as const
const answer = z.object({
  clientId: id,
  /** They join the files that the draft already has. */
  files: z.array(uploadedFile).max(SUBMISSION_LIMITS.files).default([]),
  /** Left out, the draft's comment stays. */
  clientComment: freeText.optional(),
})

export const submissionsApi = defineApi('documents', {
  createSubmission: {
    ...clientWrite,
    summary: 'Send a document that was not asked for, or save it as a draft',
    method: 'POST',
    path: `${DOCUMENTS}/upload/client-document-request`,
    provenance: STATED_PATH,
    harmfulGuess: drafts,
    query: submitOrDraft,
    body: answer.extend({
      title: submissionTitle,
      descriptionWhatAndHow: freeText.optional(),
      descriptionWhy: freeText.optional(),
      categoryId: id.optional(),
      isUrgent: z.boolean().default(false),
      isSensitive: z.boolean().default(false),
      /** Whether the deal captains are mailed. */
      sendNotifications: z.boolean().default(true),
    }),
    reply: z.object({ documentId: id }),
  },
  submitDocument: {
    ...clientWrite,
    summary: 'Answer a request, or save the answer as a draft',
    method: 'POST',
    path: `${DOCUMENTS}/documents/{id}`,
    provenance: ASSUMED,
    harmfulGuess: drafts,
    params,
    query: submitOrDraft,
    body: answer,
    reply: acknowledgement,
  },
  removeSavedFiles: {
    ...clientWrite,
    summary: 'Remove files from a draft',
    method: 'POST',
    path: `${DOCUMENTS}/documents/{id}/savedFiles`,
    provenance: ASSUMED,
    // A host may take `fileIds` for the files to keep.
    harmfulGuess: { extension: 'removeSavedFiles' },
    params,
    body: z.object({ clientId: id, fileIds: z.array(id).min(1).max(SUBMISSION_LIMITS.files) }),
    reply: acknowledgement,
  },
  getRequestTotal: {
    summary: 'How many requests there are, and how many are still awaited',
    method: 'POST',
    path: `${DOCUMENTS}/document-request-total`,
    access: documentAccess,
    reads: true,
    provenance: ASSUMED,
    body: z.object({ clientAccountId: id.optional() }),
    reply: z.object({ total: standsAlone(z.int()), awaited: z.int(), urgent: z.int(), submitted: z.int() }),
  },
  orderRequests: {
    ...captainWrite,
    isRepeatable: true,
    summary: "Put an account's requests in a new order",
    method: 'POST',
    path: `${DOCUMENTS}/document-request-order`,
    provenance: ASSUMED,
    body: z.object({
      clientId: id,
      documentList: z
        .array(id)
        .min(1)
        .max(SUBMISSION_LIMITS.orderedRequests)
        .refine((ids) => new Set(ids).size === ids.length, 'A request is listed twice'),
    }),
    reply: acknowledgement,
  },
  sendReminder: {
    summary: "E-mail an account's users the requests that are still awaited",
    method: 'POST',
    path: `${DOCUMENTS}/document-requests-reminder`,
    access: captainAccess,
    reads: false,
    stales: LOG_READS,
    provenance: ASSUMED,
    body: z
      .object({ clientId: id, isReminderText: z.boolean().default(false), reminderText: freeText.default('') })
      .refine((body) => !body.isReminderText || body.reminderText, {
        path: ['reminderText'],
        error: 'Enter a message',
      }),
    reply: acknowledgement,
  },
  sendSummary: {
    summary: "E-mail an account's users where their process stands",
    method: 'POST',
    path: `${DOCUMENTS}/document-requests-summary`,
    access: captainAccess,
    reads: false,
    stales: LOG_READS,
    provenance: ASSUMED,
    body: z.object({ clientId: id }),
    reply: acknowledgement,
  },
  requestRevision: {
    ...captainWrite,
    summary: 'Ask the client for a new version of what they submitted',
    method: 'POST',
    path: `${DOCUMENTS}/documents/{id}/revision-request`,
    provenance: ASSUMED,
    params,
    body: z.object({ clientId: id.optional(), revisionDescription, sendNotifications: z.boolean().default(true) }),
    reply: acknowledgement,
  },
})
