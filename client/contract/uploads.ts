import * as z from 'zod'
import { ACCOUNTS, DOCUMENTS, id, webUrl } from './common'
import { defineApi, STATED } from './endpoint'
import { essential, openEnded, standsAlone } from './marks'

const MAX_LINKS_PER_CALL = 20
const MAX_FILE_NAME_LENGTH = 255

/** Part of an upload link's signature: a PUT without it is refused. */
export const ENCRYPTION_HEADER = { name: 'x-amz-server-side-encryption', value: 'AES256' } as const

const scanStatus = z.enum(['INPROGRESS', 'SUCCESS', 'FAILED'])
export type ScanStatus = z.output<typeof scanStatus>

/** How a request refers to a file that was uploaded and scanned. */
export const uploadedFile = z.object({
  key: id,
  name: z
    .string()
    .trim()
    .min(1)
    .max(MAX_FILE_NAME_LENGTH)
    .regex(/^\P{Cc}*$/u, 'A file name cannot hold control characters'),
})
export type UploadedFile = z.output<typeof uploadedFile>

const generateLinks = {
  summary: 'Presigned links to PUT files to',
  method: 'POST',
  access: { kind: 'signed-in' },
  reads: false,
  stales: [],
  provenance: STATED,
  body: z.object({ numberOfUploads: z.int().min(1).max(MAX_LINKS_PER_CALL) }),
  reply: essential(z.array(z.object({ url: essential(webUrl), key: essential(z.string().min(1)) }))),
} as const

const fileStatus = {
  summary: "An uploaded file's malware scan",
  method: 'POST',
  access: { kind: 'uploader' },
  reads: true,
  provenance: STATED,
  body: z.object({ key: id }),
  reply: z.object({ status: essential(standsAlone(openEnded(scanStatus))) }),
} as const

export const uploadsApi = {
  ...defineApi('accounts', {
    generateImageLinks: { ...generateLinks, path: `${ACCOUNTS}/generate-links` },
    getImageStatus: { ...fileStatus, path: `${ACCOUNTS}/file-status` },
  }),
  ...defineApi('documents', {
    generateLinks: { ...generateLinks, path: `${DOCUMENTS}/generate-links` },
    getFileStatus: { ...fileStatus, path: `${DOCUMENTS}/file-status` },
  }),
}
