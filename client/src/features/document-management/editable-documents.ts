// A document's editable records. Each dialog and page takes the fields that its call can write.
import * as z from 'zod'
import { type AccessList, documentFields, documentManagementApi } from '~contract/document-management'
import { type DocumentDetails, typeOf } from '~contract/documents'
import type { UploadedFile } from '~contract/uploads'
import { isWhole } from '~shared/reading/left-out'
import { call } from '~portal/api/call'
import { isGone } from '~portal/api/evidence'
import { serverDay } from '~portal/api/server-day'
import { write } from '~portal/api/write'
import { readDocument } from '~portal/domain/documents/document-reads'
import { type Editable, type Field, orEmpty } from '~portal/domain/editing/editable'
import type { Viewer } from '~portal/domain/users/viewer'
import { isPositive, present } from '~portal/lib/arithmetic'
import { formatBytes, formatDate } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { MESSAGES } from '~portal/lib/messages'
import { requireWhole } from '~portal/lib/require-whole'
import { BLANK, CHOOSE_ACCOUNTS, documentForm, requestForm, someCategories } from './fields/schemas'
import { editObstacle, IMPORTANCE_LABELS, recipientsTypeOf } from './labels'

export const readAccess = (id: string): Promise<AccessList> =>
  call(documentManagementApi.getAccessList, { params: { id } })

/** A stored file has an id, and one that the user has just uploaded has a key. */
type FileValue = ({ name: string; size: number | null } & ({ fileId: string } | UploadedFile)) | null

const uploadOf = (file: FileValue | undefined): UploadedFile | undefined =>
  file && 'key' in file ? { key: file.key, name: file.name } : undefined

const file: Field<FileValue, DocumentDetails> = {
  label: 'File',
  of: (document) => document.file,
  show: ({ name, size }) => joined([name, size !== null && formatBytes(size)]),
  matches: (read, sent) => read?.name === sent?.name && (read?.size ?? sent?.size) === sent?.size,
}

const categoryIds: Field<string[], DocumentDetails> = {
  label: 'Categories',
  of({ categories }) {
    const ids = categories.map(({ id }) => id)
    return isWhole(categories) && ids.every(present) ? [...ids] : undefined
  },
  show: (id, copies) => copies.flatMap(({ categories }) => categories).find((other) => other.id === id)?.categoryName,
}

const clientIds: Field<string[], AccessList> = {
  label: 'Recipients',
  of: ({ portalAccounts }) => [...portalAccounts].map(({ id }) => id),
  show: (id, copies) => copies.flatMap(({ portalAccounts }) => portalAccounts).find((other) => other.id === id)?.name,
}

const COMMON_FIELDS = {
  title: { label: 'Title' },
  categoryIds,
  importance: {
    label: 'Importance',
    show: (importance: keyof typeof IMPORTANCE_LABELS) => IMPORTANCE_LABELS[importance],
  },
  isUrgent: { label: 'Urgent' },
  isSensitive: { label: 'Sensitive' },
  file,
}

const categoriesForm = z.object({ categoryIds: someCategories })

export function editableCategories({
  documentId: id,
  title,
}: DocumentDetails): Editable<DocumentDetails, z.output<typeof categoriesForm>> {
  return {
    id: `categories ${id}`,
    schema: categoriesForm,
    read: () => readDocument(id),
    fields: { categoryIds },
    defaults: { categoryIds: [] },
    async write({ merged, evidence }) {
      const clientIdsToUpdate = requireWhole((await readAccess(id)).portalAccounts).map((account) => account.id)
      const request = { params: { id }, body: { ...merged, clientIdsToUpdate } }
      return write(documentManagementApi.updateDocumentCategories, request, evidence, { about: title })
    },
    done: 'Categories have been updated',
  }
}

export function editableRecipients(
  { documentId: id, title }: DocumentDetails,
  access: AccessList,
): Editable<AccessList, { clientIds: string[]; sendNotifications: boolean }> {
  const least = isPositive(access.totalAccessOutsideRegion) ? 0 : 1
  return {
    id: `recipients ${id}`,
    schema: z.object({
      clientIds: documentFields.clientIds.min(least, CHOOSE_ACCOUNTS),
      sendNotifications: z.boolean(),
    }),
    read: () => readAccess(id),
    fields: { clientIds },
    defaults: { sendNotifications: access.sendNotifications ?? true },
    write({ merged: body, latest, evidence }) {
      requireWhole(latest.portalAccounts)
      // Without a recipient in their regions, the user can no longer open it.
      const proof = body.clientIds.length > 0 ? evidence : { isSaved: () => isGone(readAccess(id)) }
      return write(documentManagementApi.updateAccessList, { params: { id }, body }, proof, { about: title })
    },
    done: 'Access list has been updated',
  }
}

export type Published = DocumentDetails & AccessList

const publishedForm = documentForm.safeExtend({ file: z.custom<FileValue>() })

/** Only a change to one of these can lead to a mail. */
const NEWS = ['clientIds', 'publicationDate', 'expirationDate', 'sendNotifications']

export function editablePublished(shown: Published): Editable<Published, z.output<typeof publishedForm>> {
  const { documentId: id, title, portalAccounts } = shown
  const recipientsType = recipientsTypeOf(shown)
  return {
    id: `document ${id}`,
    schema: publishedForm,
    read: () =>
      Promise.all([readDocument(id), readAccess(id)]).then(([document, access]) => ({ ...document, ...access })),
    fields: {
      ...COMMON_FIELDS,
      description: { label: 'Description', of: ({ description }) => orEmpty(description) },
      publicationDate: { label: 'Publication date', show: formatDate },
      expirationDate: {
        label: 'Expiration date',
        of: ({ expirationDate }) => orEmpty(expirationDate),
        show: formatDate,
      },
      clientIds,
      // Only a document that is still to be published has this as a setting.
      sendNotifications: {
        label: 'Send notifications by e-mail',
        of: ({ sendNotifications, publicationDate }) =>
          sendNotifications ?? (publicationDate && publicationDate <= serverDay() ? true : undefined),
      },
    },
    defaults: {
      ...BLANK,
      recipientsType,
      clientId: (recipientsType === 'CLIENT_SPECIFIC' && portalAccounts[0]?.id) || '',
      // Neither on nor off, so that the user can turn it either way.
      sendNotifications: null as unknown as boolean,
    },
    write({ changes, merged, latest, evidence }) {
      if (changes.clientIds) requireWhole(latest.portalAccounts)
      const body = {
        ...changes,
        expirationDate: changes.expirationDate === '' ? null : changes.expirationDate,
        file: uploadOf(changes.file),
        sendNotifications: NEWS.some((name) => name in changes) ? (merged.sendNotifications ?? undefined) : undefined,
      }
      return write(documentManagementApi.updateDocument, { params: { id }, body }, evidence, { about: title })
    },
    done: 'Document has been updated',
  }
}

const requestEditForm = requestForm.extend({ file: z.custom<FileValue>() })

/** A request or a KYC template. A deal captain works through the account, `clientId`. */
export function editableRequest(
  shown: DocumentDetails,
  clientId: string | undefined,
  viewer: Viewer,
): Editable<DocumentDetails, z.output<typeof requestEditForm>> {
  const { documentId: id, title: about } = shown
  const isTemplate = typeOf(shown) === 'KYC_TEMPLATE'
  return {
    id: `document ${id}`,
    schema: requestEditForm,
    read: () => readDocument(id, clientId),
    fields: {
      ...COMMON_FIELDS,
      descriptionWhatAndHow: {
        label: 'What to send, and how',
        of: (request) => orEmpty(request.descriptionWhatAndHow),
      },
      descriptionWhy: { label: 'Why we need it', of: (request) => orEmpty(request.descriptionWhy) },
    },
    defaults: { ...BLANK, clientId: '', sendNotifications: false },
    obstacle: (latest) => editObstacle(latest, viewer),
    write({ changes: { file, ...changes }, merged: { sendNotifications }, evidence }) {
      const upload = uploadOf(file)
      const [params, body] = [{ id }, { ...changes, files: upload ? [upload] : file === null ? [] : undefined }]
      return isTemplate
        ? write(documentManagementApi.updateKycTemplate, { params, body }, evidence, { about })
        : write(
            documentManagementApi.updateRequest,
            { params, body: { ...body, clientId, sendNotifications } },
            evidence,
            { about },
          )
    },
    done: isTemplate ? 'KYC document has been updated' : MESSAGES.requestUpdated,
    failed: isTemplate ? undefined : MESSAGES.requestNotUpdated,
  }
}
