import type { UploadedFile } from '~contract/uploads'
import { getConfig } from './config'
import { formatBytes } from './format'

export const UPLOAD_MESSAGES = {
  onlyOne: 'Only one file is allowed',
  folder: 'A folder cannot be uploaded. Choose one file, or put the folder in a ZIP.',
  folderOfMany: 'A folder cannot be uploaded. Open it, and drop its files.',
  notAFile: 'That is text or a link, not a file. Save the file to your computer first, then choose it.',
  wrongType: (name: string): string => `${name} has invalid file type and couldn't be uploaded.`,
  tooLarge: (name: string): string => `${name} exceeds size limit and couldn't be uploaded.`,
  empty: 'The file uploaded is empty/corrupted, please upload a valid file.',
  changed: 'This file has been changed or moved since you chose it. Please choose it again.',
  linksFailed: 'Upload request failed',
  transferFailed: 'Your upload could not be submitted due to an error.',
  malware: 'The malware scan found a threat in this file, so it was not accepted. Please upload a clean file.',
  scanTimeout: 'The scanning of the file(s) for malware is taking longer than expected. Please try again',
  scanError: 'An error occurred while uploading the file(s). Please try again',
  failed: 'Upload failed',
  succeeded: 'Uploaded successfully',
}

export type UploadState =
  | { phase: 'empty' }
  | { phase: 'refused'; message: string }
  | { phase: 'sending'; file: File; fraction: number }
  | { phase: 'scanning'; file: File }
  | { phase: 'failed'; file: File; message: string; canRetry: boolean }
  | { phase: 'cancelled'; file: File }
  /** Its bytes are no longer at hand if the user has had to sign in again. */
  | { phase: 'done'; file: File | Pick<File, 'name' | 'size'>; uploaded: UploadedFile }

/** One drop zone's upload: what `useUploads` gives and `UploadZone` shows. */
export interface ZoneUpload {
  state: UploadState
  start: (file: File) => void
  refuse: (message: string) => void
  cancel: () => void
  clear: () => void
}

export function extensionOf(fileName: string): string {
  return /\.([^.]+)$/.exec(fileName.trim())?.[1]?.toLowerCase() ?? ''
}

/** The type is judged by the extension, because Windows reports odd or blank MIME types. */
export function documentProblem(file: File): string | undefined {
  const { extensions, maxBytes } = getConfig().uploads
  if (!extensions.includes(extensionOf(file.name))) return UPLOAD_MESSAGES.wrongType(file.name)
  if (file.size > maxBytes) return UPLOAD_MESSAGES.tooLarge(file.name)
  return file.size === 0 ? UPLOAD_MESSAGES.empty : undefined
}

export function documentRulesText(): string {
  const { extensions, maxBytes } = getConfig().uploads
  return `${extensions.join(', ').toUpperCase()}, up to ${formatBytes(maxBytes)}`
}
