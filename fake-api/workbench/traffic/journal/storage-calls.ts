import type { api } from '~contract'

const STORAGE_CALLS: string[] = [
  'generateLinks',
  'generateImageLinks',
  'getFileStatus',
  'getImageStatus',
  'downloadDocuments',
  'downloadFile',
  'getMasterlistFactsheet',
] satisfies (keyof typeof api)[]

/** Replayed, such a reply would send a browser to the real storage with a link that no longer works. */
export function leadsToStorage(endpoint: string, status: number): boolean {
  return STORAGE_CALLS.includes(endpoint) && status >= 200 && status < 300
}
