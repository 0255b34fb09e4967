import * as z from 'zod'
import { accountChoice } from './accounts'
import { acknowledgement, calendarDate, DOCUMENTS, id, rows } from './common'
import { documentAccess, IMPORTANCES, MAX_DOCUMENTS_PER_CALL, RECIPIENTS_TYPES } from './documents'
import { ASSUMED, defineApi, STATED_PATH } from './endpoint'
import type { Read } from './read'
import { DOCUMENT_READS } from './staleness'
import { textOfAtMost } from './text-length'
import { uploadedFile } from './uploads'

export const DOCUMENT_LIMITS = {
  title: 200,
  description: 2000,
  categories: 10,
  recipients: 500,
  /** In one bulk request: the documents that are asked for, and those times the accounts. */
  bulkDocuments: 20,
  bulkRequests: 2500,
}

/** The rules that the forms and the calls share. */
export const documentFields = {
  title: textOfAtMost(DOCUMENT_LIMITS.title)
    .min(1, 'Enter a title')
    .regex(/^\P{Cc}*$/u, 'A title cannot hold tabs or line breaks'),
  description: textOfAtMost(DOCUMENT_LIMITS.description),
  descriptionWhatAndHow: textOfAtMost(DOCUMENT_LIMITS.description).min(1, 'Say what the client should send, and how'),
  categoryIds: z.array(id).max(DOCUMENT_LIMITS.categories, `Choose at most ${DOCUMENT_LIMITS.categories} categories`),
  clientIds: z
    .array(id)
    .max(DOCUMENT_LIMITS.recipients, `Choose at most ${DOCUMENT_LIMITS.recipients} portal accounts`),
  importance: z.enum(IMPORTANCES),
}
export const EXPIRES_TOO_EARLY = 'The expiration date lies before the publication date'

const { title, description, descriptionWhatAndHow, categoryIds, clientIds, importance } = documentFields

const marks = z.object({ categoryIds, importance, isUrgent: z.boolean(), isSensitive: z.boolean() }).partial()

const metadata = marks.extend({
  title,
  description: description.optional(),
  /** Today, when a new document has none. */
  publicationDate: calendarDate.optional(),
  expirationDate: calendarDate.nullable().optional(),
})

const requestMetadata = marks.extend({
  title,
  descriptionWhatAndHow,
  descriptionWhy: description.optional(),
  /** A form for the client to fill in. In an edit, an empty list removes it. */
  files: z.array(uploadedFile).max(1).optional(),
})

export const newRequest = requestMetadata.extend({
  /** Instead of `files`: the file of a KYC template. */
  requestFileId: id.optional(),
})
export type NewRequest = z.output<typeof newRequest>

const kycTemplate = requestMetadata.extend({ files: z.array(uploadedFile).length(1) })

const params = z.object({ id })
const created = z.object({ documentId: id })
const sendNotifications = z.boolean().default(false)

const accessList = z.object({
  /** The recipients in the caller's regions, by name. */
  portalAccounts: rows(accountChoice),
  totalAccessOutsideRegion: z.int(),
  /** For a scheduled document: whether these recipients will be mailed on its day. */
  sendNotifications: z.boolean().optional(),
})
export type AccessList = Read<typeof accessList>

const staffWrite = { access: { kind: 'staff' }, reads: false, stales: DOCUMENT_READS } as const
const captainWrite = { ...staffWrite, access: { kind: 'staff', dealCaptain: true } } as const
const adminWrite = { ...staffWrite, access: { kind: 'admin' } } as const

export const documentManagementApi = defineApi('documents', {
  createDocument: {
    ...staffWrite,
    summary: 'Publish a general or a client-specific document',
    method: 'POST',
    path: `${DOCUMENTS}/upload/single-document`,
    provenance: STATED_PATH,
    body: metadata.extend({
      file: uploadedFile,
      /** Left out, it is client-specific if there is a `portalAccountId`. */
      recipientsType: z.enum(RECIPIENTS_TYPES).optional(),
      /** The account of a client-specific document. */
      portalAccountId: id.optional(),
      /** The recipients of a general one. */
      clientIds: clientIds.optional(),
      sendNotifications,
    }),
    reply: created,
  },
  updateDocument: {
    ...staffWrite,
    summary: "Change a published document's metadata, file or recipients; what is left out stays",
    method: 'PATCH',
    path: `${DOCUMENTS}/documents/{id}`,
    provenance: ASSUMED,
    params,
    body: metadata.extend({ file: uploadedFile, clientIds, sendNotifications: z.boolean() }).partial(),
    reply: acknowledgement,
  },
  updateDocumentCategories: {
    ...staffWrite,
    summary: "Replace a document's categories",
    method: 'PATCH',
    path: `${DOCUMENTS}/get-category-list/{id}`,
    provenance: ASSUMED,
    params,
    body: z.object({ categoryIds, clientIdsToUpdate: clientIds }),
    reply: acknowledgement,
  },
  deleteDocuments: {
    summary: "Take documents from the named account, or from the caller's regions; a client may delete their own draft",
    method: 'POST',
    path: `${DOCUMENTS}/documents/delete-documents`,
    access: { ...documentAccess, staffNeedNoWidget: true },
    reads: false,
    stales: DOCUMENT_READS,
    provenance: ASSUMED,
    body: z.object({
      clientId: id.optional(),
      portalAccountId: id.optional(),
      documentIds: z.array(id).min(1).max(MAX_DOCUMENTS_PER_CALL),
    }),
    reply: acknowledgement.extend({
      /** How many of the documents stay with accounts that the call did not reach. */
      keptForOthers: z.int().optional(),
    }),
  },
  getAccessList: {
    summary: 'The accounts that receive a document',
    method: 'GET',
    path: `${DOCUMENTS}/access-list/{id}`,
    access: { kind: 'staff' },
    reads: true,
    provenance: ASSUMED,
    params,
    reply: accessList,
  },
  updateAccessList: {
    ...staffWrite,
    summary: "Replace a general document's recipients within the caller's regions",
    method: 'PATCH',
    path: `${DOCUMENTS}/access-list/{id}`,
    provenance: ASSUMED,
    params,
    body: z.object({ clientIds, sendNotifications }),
    reply: acknowledgement,
  },
  createRequest: {
    ...captainWrite,
    summary: 'Ask a client for a document',
    method: 'POST',
    path: `${DOCUMENTS}/upload/document-request`,
    provenance: STATED_PATH,
    body: newRequest.extend({ clientId: id, sendNotifications }),
    reply: created,
  },
  updateRequest: {
    ...captainWrite,
    summary: 'Change a request that is still open; what is left out stays',
    method: 'PATCH',
    path: `${DOCUMENTS}/upload/document-request/{id}`,
    provenance: STATED_PATH,
    params,
    body: requestMetadata.partial().extend({ clientId: id.optional(), sendNotifications }),
    reply: acknowledgement,
  },
  createBulkRequest: {
    ...adminWrite,
    summary: 'Ask several clients for several documents, all or nothing',
    method: 'POST',
    path: `${DOCUMENTS}/upload/bulk-document-request`,
    provenance: STATED_PATH,
    body: newRequest.partial().extend({
      clientIds: clientIds.min(1),
      /** Several requests. Without it, the body's own fields describe one. */
      requests: z.array(newRequest).min(1).max(DOCUMENT_LIMITS.bulkDocuments).optional(),
      sendNotifications,
    }),
    reply: z.object({ documentIds: z.array(id) }),
  },
  createKycTemplate: {
    ...adminWrite,
    summary: 'Add a KYC template, for all accounts or for one',
    method: 'POST',
    path: `${DOCUMENTS}/upload/kyc-template`,
    provenance: STATED_PATH,
    query: z.object({ clientId: id.optional() }),
    body: kycTemplate,
    reply: created,
  },
  updateKycTemplate: {
    ...adminWrite,
    summary: 'Change a KYC template; requests that were made from it stay as they are',
    method: 'PATCH',
    path: `${DOCUMENTS}/upload/kyc-template/{id}`,
    provenance: STATED_PATH,
    params,
    body: kycTemplate.partial(),
    reply: acknowledgement,
  },
})
