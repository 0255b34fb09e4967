import * as z from 'zod'
import {
  calendarDate,
  DOCUMENTS,
  downloadLink,
  externalRole,
  id,
  instant,
  paging,
  rows,
  searchTerm,
  sortType,
} from './common'
import { ASSUMED, defineApi } from './endpoint'
import { absentIsUnknown, alsoFlat, alsoNamed, essential, openEnded, standsAlone } from './marks'
import type { Read } from './read'
import { LOG_READS } from './staleness'

export const MAX_DOCUMENTS_PER_CALL = 100

export const DOCUMENT_TYPES = ['DOCUMENT', 'DOCUMENT_REQUEST', 'KYC_TEMPLATE'] as const
export const DOCUMENT_STATES = [
  'NNIP_REQUESTED',
  'CLIENT_SUBMISSION_IN_PROGRESS',
  'CLIENT_SUBMITTED',
  'REVISION_REQUIRED',
] as const
export const RECIPIENTS_TYPES = ['GENERAL', 'CLIENT_SPECIFIC'] as const
export const IMPORTANCES = ['LOW', 'NORMAL', 'HIGH'] as const

const documentState = z.enum(DOCUMENT_STATES)
export type DocumentState = z.output<typeof documentState>

const category = z.object({ id, categoryName: essential(standsAlone(z.string())), isFinancial: z.boolean() })
const listedCategory = category.extend({ id: essential(alsoNamed(['categoryId'], id)) })
export type Category = Read<typeof listedCategory>

export const storedFile = z.object({
  fileId: essential(alsoNamed(['key', 'id'], id)),
  name: essential(alsoNamed(['filename', 'title'], z.string())),
  size: z.number().nullable(),
})
export type StoredFile = Read<typeof storedFile>

export const documentSummary = z.object({
  documentId: essential(alsoNamed(['id'], id)),
  type: z.enum(DOCUMENT_TYPES),
  title: essential(z.string()),
  categories: alsoNamed(['category'], z.array(category)),
  recipientsType: z.enum(RECIPIENTS_TYPES),
  importance: z.enum(IMPORTANCES),
  isUrgent: alsoNamed(['urgent', 'urgency'], z.boolean()),
  isSensitive: alsoNamed(['sensitive'], z.boolean()),
  publicationDate: calendarDate,
  expirationDate: absentIsUnknown(calendarDate.nullable()),
  updatedDate: instant,
  /** A published document's file, or the form that comes with a request. */
  fileName: alsoNamed(['requestFileTitle'], z.string().nullable()),
  /** The one account of a request or a client-specific document. */
  clientId: id.nullable(),
  /** Only requests and client submissions have a state. */
  state: openEnded(documentState).nullable(),
  isClientInitiated: z.boolean(),
  isRequested: z.boolean(),
})
export type DocumentSummary = Read<typeof documentSummary>

/** Hosts are only known to name the type of a request. */
export const typeOf = ({ type, state }: DocumentSummary): (typeof DOCUMENT_TYPES)[number] =>
  type ?? (state ? 'DOCUMENT_REQUEST' : 'DOCUMENT')

export const revision = z.object({
  revisionNumber: z.int(),
  state: documentState,
  revisionDescription: z.string().nullable(),
  clientComment: absentIsUnknown(z.string().nullable()),
  createdDate: instant,
  submittedDate: instant.nullable(),
  submittedBy: z.string().nullish(),
  /** For staff: the client has saved a draft, whose files and comment are left out. */
  isWithheld: z.boolean().optional(),
  files: z.array(storedFile),
})
export type Revision = Read<typeof revision>

export const documentDetails = documentSummary.extend({
  description: absentIsUnknown(z.string().nullable()),
  descriptionWhatAndHow: absentIsUnknown(z.string().nullable()),
  descriptionWhy: absentIsUnknown(z.string().nullable()),
  file: alsoFlat(
    [
      { fileId: 'requestFileId', name: 'requestFileTitle' },
      { fileId: 'key', name: 'fileName' },
    ],
    storedFile.nullable(),
  ),
  /** For a document that a client sent unasked. */
  isStartedByCaller: z.boolean().optional(),
  /** Oldest first. */
  revisions: z.array(revision),
})
export type DocumentDetails = Read<typeof documentDetails>

export const documentAccess = {
  kind: 'member',
  widgets: ['DOCUMENT_STORE', 'PROCESS'],
  staffNeedNoAccount: true,
} as const

export const documentsApi = defineApi('documents', {
  listDocuments: {
    summary: 'Search, filter and page documents',
    method: 'POST',
    path: `${DOCUMENTS}/documents`,
    access: documentAccess,
    reads: true,
    provenance: ASSUMED,
    query: z.object({
      ...paging,
      search: searchTerm.optional(),
      categoryId: id.optional(),
      dateFrom: calendarDate.optional(),
      dateTo: calendarDate.optional(),
      type: z.enum(DOCUMENT_TYPES).optional(),
      state: documentState.optional(),
      recipientsType: z.enum(RECIPIENTS_TYPES).optional(),
      externalRole: externalRole.optional(),
      sortBy: z.enum(['publicationDate', 'title', 'updatedDate', 'requestOrder']).default('publicationDate'),
      sortType: sortType.default('desc'),
    }),
    body: z.object({ clientAccountId: id.optional() }),
    reply: z.object({ documents: rows(documentSummary), total: z.int() }),
  },
  listCategories: {
    summary: 'The document categories that the caller may see',
    method: 'POST',
    path: `${DOCUMENTS}/get-category-list`,
    access: { ...documentAccess, internalNeedNoAccount: true },
    reads: true,
    provenance: ASSUMED,
    body: z.object({ clientAccountId: id.optional() }),
    reply: z.array(listedCategory),
  },
  getDocumentDetails: {
    summary: 'One document, with its revisions',
    method: 'POST',
    path: `${DOCUMENTS}/documents/get-document-details`,
    access: documentAccess,
    reads: true,
    provenance: ASSUMED,
    body: z.object({ documentId: id, clientId: id.optional() }),
    reply: documentDetails,
  },
  downloadDocuments: {
    summary: "A link to a document's file, or to a ZIP of several",
    method: 'POST',
    path: `${DOCUMENTS}/documents/download`,
    access: documentAccess,
    // A host may record it in the account's activity log.
    reads: false,
    stales: LOG_READS,
    provenance: ASSUMED,
    body: z.object({ clientId: id.optional(), documentIds: z.array(id).max(MAX_DOCUMENTS_PER_CALL) }),
    reply: downloadLink,
  },
  downloadFile: {
    summary: 'A link to one file of a document or of its revisions',
    method: 'POST',
    path: `${DOCUMENTS}/files/download`,
    access: documentAccess,
    reads: false,
    stales: LOG_READS,
    provenance: ASSUMED,
    query: z.object({ clientId: id.optional() }),
    body: z.object({ documentId: id, fileId: id, isPreview: z.boolean().optional() }),
    reply: downloadLink,
  },
})
